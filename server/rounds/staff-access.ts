import { presenceBy } from "#core/rounds/absence.ts";
import { isWithin, windowOf } from "#core/rounds/window.ts";
import type { Submission } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { staffedBy } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";

/** Whether it was sent within a round, and as a learner, of a class where the caller is on the staff. */
export async function isInStaffedRound(caller: Caller, submission: Submission): Promise<boolean> {
  const { userId, problemSlug, receivedAt } = submission;
  const rounds = await caller.site.db.round.findMany({
    where: {
      problems: { some: { problemSlug } },
      AND: [
        { class: { members: { some: { userId, role: "learner" } } } },
        { class: staffedBy(requireActor(caller)) },
      ],
    },
    include: {
      extensions: { where: { userId } },
      class: { select: { absences: { where: { userId } } } },
    },
  });
  return rounds.some(
    (round) =>
      isWithin(windowOf(round, round.extensions[0]), receivedAt) &&
      presenceBy(round.class.absences)(submission),
  );
}
