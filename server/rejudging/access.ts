import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { editableBy, requireInstructorOutsideExam } from "../problems/access.ts";
import type { Caller } from "../platform/site/site.ts";

/** A rejudge of another instructor's problem is refused as if it didn't exist. */
export async function requireRejudger(caller: Caller, id: string): Promise<Actor> {
  const actor = await requireInstructorOutsideExam(caller);
  const found = await caller.site.db.rejudge.count({ where: { id, problem: editableBy(actor) } });
  if (found === 0) throw new Refusal("not_found", { key: "errors.noSuchRejudge" });
  return actor;
}
