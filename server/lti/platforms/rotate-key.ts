import { requireRole } from "../../accounts/access.ts";
import { recordChange } from "../../audit/record.ts";
import type { Caller } from "../../platform/site/site.ts";
import { newKey } from "../keys.ts";

/** Platforms read our keys each time that they meet a new one, and refuse a long list. */
const MAX_RETIRED = 4;

/** A key that has `leaked` is unpublished at once, with all the earlier ones. */
export async function rotateKey(caller: Caller, { leaked }: { leaked: boolean }): Promise<void> {
  const admin = requireRole(caller, "admin");
  const key = await newKey();
  await caller.site.db.$transaction(async (tx) => {
    const kept = await tx.ltiKey.findMany({ orderBy: { createdAt: "desc" }, take: MAX_RETIRED });
    await tx.ltiKey.deleteMany({
      where: { id: { notIn: leaked ? [] : kept.map(({ id }) => id) } },
    });
    await tx.ltiKey.updateMany({
      where: { retiredAt: null },
      data: { retiredAt: new Date(), privateKey: null },
    });
    await tx.ltiKey.create({ data: key });
    await recordChange(tx, admin, { key: "audit.ltiKeyRotated" });
  });
}
