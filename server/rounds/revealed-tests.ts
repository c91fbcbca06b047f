import { presenceBy } from "#core/rounds/absence.ts";
import { isUnreleased, NO_EXAM } from "#core/rounds/exam.ts";
import { isWithin, lastClose, windowOf } from "#core/rounds/window.ts";
import type { Submission } from "#prisma/generated/client.ts";
import type { Database } from "../platform/database/database.ts";
import { isResultHidden } from "./hidden-results.ts";

/**
 * Whether its author may see the hidden tests of a submission. It must belong to a round that reveals
 * them, and no exam on the problem may be under way, in any class.
 */
export async function areTestsRevealed(db: Database, submission: Submission): Promise<boolean> {
  const { userId, problemSlug, receivedAt } = submission;
  const now = new Date();
  const exams = await db.round.findMany({
    where: {
      problems: { some: { problemSlug } },
      startsAt: { lte: now },
      OR: [{ NOT: NO_EXAM }, { feedback: "verdicts" }],
    },
    include: {
      extensions: true,
      class: {
        select: {
          members: { where: { userId, role: "learner" } },
          absences: { where: { userId } },
        },
      },
    },
  });
  if (exams.some((round) => lastClose(round, round.extensions) > now)) return false;
  const isRevealed = exams.some((round) => {
    const extension = round.extensions.find((one) => one.userId === userId);
    return (
      round.revealTests &&
      !isUnreleased(round) &&
      round.class.members.length > 0 &&
      presenceBy(round.class.absences)(submission) &&
      isWithin(windowOf(round, extension), receivedAt)
    );
  });
  return isRevealed && !(await isResultHidden(db, submission));
}
