import type { Message } from "#core/messages/message.ts";
import type { User } from "#prisma/generated/client.ts";
import { labelOf } from "../accounts/edit-user.ts";
import type { Database } from "../platform/database/database.ts";
import { readInSlices } from "../platform/process/slices.ts";

/** Stands where a name was copied, and a sentence has no room. */
export const NO_NAME = "—";

export interface Names {
  userId: string;
  /** Every name that they have had, alone and with their addresses. */
  all: Set<string>;
}

export async function namesOf(db: Database, user: User): Promise<Names> {
  const edits = await readInSlices((last: { id: string } | undefined, take) =>
    db.auditEntry.findMany({
      where: { message: { contains: "audit.userEdited" }, id: last && { lt: last.id } },
      orderBy: { id: "desc" },
      take,
    }),
  );
  // An entry of an earlier release has no id, but each edit ends where the next one begins.
  const labels = new Set([labelOf(user)]);
  for (const { message } of edits) {
    const { userId, before, after } = (JSON.parse(message) as Message).params ?? {};
    if (typeof before !== "string" || typeof after !== "string") continue;
    if (userId === undefined ? labels.has(after) : userId === user.id)
      labels.add(before).add(after);
  }
  const acted = await db.auditEntry.groupBy({ by: "actorName", where: { actorId: user.id } });
  const names = [...labels].map((label) => label.slice(0, label.lastIndexOf(" (")));
  const all = new Set([user.name, ...labels, ...names, ...acted.map(({ actorName }) => actorName)]);
  return { userId: user.id, all };
}
