import type { Round, RoundSummary, RoundTimes } from "#core/api/rounds.ts";
import { examRulesOf, isUnreleased, needsStart } from "#core/rounds/exam.ts";
import { sumOf } from "#core/rounds/score.ts";
import type { Window } from "#core/rounds/window.ts";
import type { ClassRole, Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { requireMember } from "../classes/access.ts";
import type { Database } from "../platform/database/database.ts";
import { paced } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { isFrozen, allowedLanguages, requireRound, seesProblems, WITH_PROBLEMS } from "./access.ts";
import { graderOf } from "./grade-work.ts";
import { withoutHiddenResults } from "./hidden-results.ts";
import { loadWork, loadWorks, type Work } from "./load-work.ts";
import { problemTitles } from "./problem-titles.ts";
import { findRevealedAt } from "./revealed.ts";
import { settingsRevision } from "./revisions.ts";
import { submissionsLeft } from "./submission-limit.ts";

/** The latest start first. */
export async function listRounds(
  caller: Caller,
  classId: string,
  only?: Prisma.RoundWhereInput,
): Promise<RoundSummary[]> {
  const { db } = caller.site;
  const { role } = await requireMember(caller, classId);
  const userId = requireActor(caller).id;
  const rounds = await db.round.findMany({
    where: { ...only, classId },
    orderBy: [{ startsAt: "desc" }, { id: "desc" }],
    include: WITH_PROBLEMS,
  });
  const works = await withoutHiddenResults(db, await loadWorks(db, rounds, [userId]));
  return Array.fromAsync(paced(works), (work) => summarize(work, userId, role));
}

/** With the caller's own times and grades. */
export async function getRound(caller: Caller, id: string): Promise<Round> {
  const { db } = caller.site;
  const round = await requireRound(caller, id);
  const { role, endsAt, freezesAt } = round;
  const userId = requireActor(caller).id;
  const whole = await loadWork(db, round, [userId]);
  const [work] = (await withoutHiddenResults(db, [whole])) as [Work];
  const sitting = work.sittings.get(userId);
  const accessCode = role === "learner" ? undefined : round.accessCode;
  const grades = role === "learner" ? graderOf(work)(userId).cells : [];
  const titleOf = await problemTitles(caller, [round]);
  const announcements = await db.announcement.findMany({
    // What is said during an exam may give its problems away.
    where: { roundId: id, ...(round.mustStart && { at: { lt: round.startsAt } }) },
    orderBy: { id: "desc" },
  });
  const problems = seesProblems(round) ? round.problems : [];
  const description = seesProblems(round) ? round.description : "";

  return {
    ...summarize(work, userId, role),
    classId: round.classId,
    className: round.className,
    archived: round.archivedAt !== null,
    description,
    role,
    endsAt: endsAt.toISOString(),
    languages: allowedLanguages(round),
    feedback: round.feedback,
    partialCredit: round.partialCredit,
    counted: round.counted,
    lateDays: round.lateDays,
    latePenalty: round.latePenalty,
    ranking: round.ranking,
    penaltyMinutes: round.penaltyMinutes,
    freezeMinutes: freezesAt ? Math.floor((endsAt.getTime() - freezesAt.getTime()) / 60_000) : 0,
    frozen: isFrozen(round),
    ...examRulesOf(round),
    accessCode,
    hasAccessCode: round.accessCode !== "",
    startedAt: sitting?.startedAt?.toISOString() ?? null,
    timeFactor: sitting?.timeFactor ?? 1,
    revealedAt: (await findRevealedAt(db, round))?.toISOString() ?? null,
    // It is a hash of the problems and the code too, which a learner could otherwise guess from it.
    revision: settingsRevision({ ...round, problems, description, accessCode: accessCode ?? "" }),
    problems: problems.map(({ problemSlug: slug, weight }, position) => ({
      slug,
      title: titleOf(slug),
      weight,
      grade: grades[position],
      submitted:
        role === "learner" ? whole.tries.some((one) => one.problemSlug === slug) : undefined,
      submissionsLeft: role === "learner" ? submissionsLeft(whole, slug) : undefined,
    })),
    overrides: role === "learner" ? [] : await countOverrides(db, id),
    announcements: announcements.map(({ id, text, at }) => ({ id, text, at: at.toISOString() })),
  };
}

async function countOverrides(db: Database, roundId: string): Promise<Round["overrides"]> {
  const groups = await db.override.groupBy({ by: "problemSlug", where: { roundId }, _count: true });
  return groups.map(({ problemSlug, _count }) => ({ problem: problemSlug, count: _count }));
}

function summarize(work: Work, userId: string, role: ClassRole): RoundSummary {
  const { id, kind, title, timeZone, startsAt, problems } = work.round;
  const mustStart =
    role === "learner" && needsStart(work.round) && !work.sittings.get(userId)?.startedAt;
  const isSeen = seesProblems({ role, startsAt, mustStart });
  return {
    id,
    kind,
    title,
    ...timesOf(timeZone, work.windowFor(userId)),
    mustStart,
    resultsHidden: isUnreleased(work.round),
    score: isSeen ? graderOf(work)(userId).score : null,
    maximum: isSeen ? sumOf(problems.map(({ weight }) => weight)) : null,
  };
}

function timesOf(timeZone: string, { startsAt, dueAt, closesAt }: Window): RoundTimes {
  return {
    timeZone,
    startsAt: startsAt.toISOString(),
    dueAt: dueAt.toISOString(),
    closesAt: closesAt.toISOString(),
    now: new Date().toISOString(),
  };
}
