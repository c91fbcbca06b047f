/** A launch, and each step after it that must not be repeated, works once on all nodes together. */
import { Refusal } from "#core/messages/refusal.ts";
import type { Site } from "../../platform/site/site.ts";

/** Longer than a token or a ticket lasts. */
const KEPT_MS = 2 * 60 * 60 * 1000;

export async function requireUnspent({ db }: Site, id: string): Promise<void> {
  if ((await db.ltiNonce.count({ where: { id } })) > 0) throw spent();
}

export function spend({ db }: Site, id: string): Promise<void> {
  return db.$transaction(async (tx) => {
    if ((await tx.ltiNonce.count({ where: { id } })) > 0) throw spent();
    await tx.ltiNonce.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    await tx.ltiNonce.create({ data: { id, expiresAt: new Date(Date.now() + KEPT_MS) } });
  });
}

/** Work that fails may be tried again. */
export async function once<Result>(
  site: Site,
  id: string,
  work: () => Promise<Result>,
): Promise<Result> {
  await spend(site, id);
  try {
    return await work();
  } catch (error) {
    await site.db.ltiNonce.deleteMany({ where: { id } });
    throw error;
  }
}

function spent(): Refusal {
  return new Refusal("forbidden", { key: "errors.ltiUsed" });
}
