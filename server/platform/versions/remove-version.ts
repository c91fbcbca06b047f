import type { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../database/database.ts";

export const UNUSED_VERSION = {
  problems: { none: {} },
  publications: { none: {} },
  judgings: { none: {} },
  rejudges: { none: {} },
} satisfies Prisma.ProblemVersionWhereInput;

/** Unless a row refers to it. Its blobs and files stay, as other versions may share them. */
export async function removeVersion(tx: Transaction, hash: string): Promise<void> {
  const { count } = await tx.problemVersion.deleteMany({ where: { hash, ...UNUSED_VERSION } });
  if (count > 0) await tx.charge.deleteMany({ where: { hash } });
}
