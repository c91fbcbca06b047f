import type { Submission } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { classRoleOf } from "../classes/access.ts";
import { editableBy } from "../problems/access.ts";
import { isInStaffedRound } from "../rounds/staff-access.ts";
import type { Caller } from "../platform/site/site.ts";

/** Whether the caller wrote the submission, edits its problem, staffs its round or was asked about it. */
export async function mayRead(caller: Caller, submission: Submission): Promise<boolean> {
  const actor = requireActor(caller);
  if (submission.userId === actor.id) return true;
  const edited = { slug: submission.problemSlug, ...editableBy(actor) };
  const isEditor = (await caller.site.db.problem.count({ where: edited })) > 0;
  return isEditor || (await isInStaffedRound(caller, submission)) || wasAsked(caller, submission);
}

/** A learner who writes to their class's staff about practice has chosen to show it to them. */
async function wasAsked(caller: Caller, { id }: Submission): Promise<boolean> {
  const actor = requireActor(caller);
  const asked = { conversations: { some: { submissionId: id, isWaiting: { not: null } } } };
  const seat = await caller.site.db.membership.findFirst({
    where: { userId: actor.id, class: asked },
  });
  return seat !== null && classRoleOf(actor, seat.role) !== "learner";
}
