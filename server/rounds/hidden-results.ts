import { presenceBy, type Sent } from "#core/rounds/absence.ts";
import { isUnreleased } from "#core/rounds/exam.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { unreleasedRoundIds } from "../platform/database/statements/exams.ts";
import type { Work } from "./load-work.ts";

type Submitted = Sent & { problemSlug: string };

/** `isUnreleased`, for a query. */
export const UNRELEASED = { hideResults: true, releasedAt: null };

/** With more authors than this, a query names none and reads the whole class. */
const MAX_NAMED_USERS = 200;

/**
 * Whether the submission's author may not yet know its verdict, score or failing input. Practice
 * after the exam is hidden too, or sending the same code again would tell.
 */
export async function isResultHidden(db: Transaction, submission: Submitted): Promise<boolean> {
  return (await hiddenAmong(db, [submission]))(submission);
}

/** As `isResultHidden`, for any of these submissions. */
export async function hiddenAmong(
  db: Transaction,
  submissions: Submitted[],
): Promise<(submission: Submitted) => boolean> {
  const slugs = new Set(submissions.map(({ problemSlug }) => problemSlug));
  const roundIds = (await Array.fromAsync(slugs, (slug) => unreleasedRoundIds(db, slug))).flat();
  if (roundIds.length === 0) return () => false;

  const authors = [...new Set(submissions.map(({ userId }) => userId))];
  const userId = authors.length > MAX_NAMED_USERS ? undefined : { in: authors };
  const rounds = await db.round.findMany({
    where: { id: { in: roundIds } },
    select: {
      startsAt: true,
      problems: { select: { problemSlug: true } },
      class: {
        select: {
          members: { where: { userId, role: "learner" }, select: { userId: true } },
          absences: { where: { userId }, select: { userId: true, since: true, until: true } },
        },
      },
    },
  });
  const rules = rounds.map(({ startsAt, problems, class: { members, absences } }) => {
    // With those who have left, whose results stay as hidden as they were.
    const entrants = new Set([...members, ...absences].map((one) => one.userId));
    const wasPresent = presenceBy(absences);
    return (sent: Submitted): boolean =>
      problems.some(({ problemSlug }) => problemSlug === sent.problemSlug) &&
      sent.receivedAt >= startsAt &&
      entrants.has(sent.userId) &&
      wasPresent(sent);
  });
  return (submission) => rules.some((hides) => hides(submission));
}

/** What learners may know of their work. Another round's exam can hide a try that counts here too. */
export async function withoutHiddenResults(db: Transaction, works: Work[]): Promise<Work[]> {
  const isHidden = await hiddenAmong(
    db,
    works.flatMap(({ tries }) => tries),
  );
  return works.map((work) => ({
    ...work,
    tries: work.tries.filter((one) => !isHidden(one)),
    overrides: isUnreleased(work.round) ? [] : work.overrides,
  }));
}

/** The rounds whose grades their learners may know. */
export function showingGrades(): Prisma.RoundWhereInput {
  return { startsAt: { lte: new Date() }, NOT: UNRELEASED };
}
