import type { Caller } from "../platform/site/site.ts";
import { requireMember, unarchived } from "./access.ts";
import { changeMembers } from "./members.ts";

/** Adding them again brings back their grades, overrides, extensions and IDs. */
export async function removeMember(caller: Caller, classId: string, userId: string): Promise<void> {
  unarchived(await requireMember(caller, classId, "instructor"));
  await changeMembers(caller.site, classId, (tx) =>
    tx.membership.deleteMany({ where: { classId, userId } }),
  );
}
