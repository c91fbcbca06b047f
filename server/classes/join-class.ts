import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { readJoinCode } from "./join-code.ts";
import { changeMembers } from "./members.ts";

export async function joinClass(caller: Caller, code: string): Promise<{ id: string }> {
  const { site } = caller;
  const userId = requireActor(caller).id;
  await site.limits.spend("joins", userId);
  const found = await site.db.class.findUnique({ where: { joinCode: readJoinCode(code) } });
  if (!found) throw new Refusal("not_found", { key: "errors.noSuchCode" });

  const key = { classId: found.id, userId };
  await changeMembers(site, found.id, (tx) =>
    tx.membership.upsert({
      where: { classId_userId: key },
      create: { ...key, role: "learner", isConfirmed: true },
      update: { isConfirmed: true },
    }),
  );
  return { id: found.id };
}
