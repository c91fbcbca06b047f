import { v7 as newId } from "uuid";
import { needsStart } from "#core/rounds/exam.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { queueJudging } from "../judging/judge-submission.ts";
import type { JudgingRef } from "../judging/judging-ref.ts";
import type { Transaction } from "../platform/database/database.ts";
import { draftsOf } from "../platform/database/statements/drafts.ts";
import { handingInRoundIds } from "../platform/database/statements/exams.ts";
import { insertJudging } from "../platform/database/statements/judgings.ts";
import { insertSubmission } from "../platform/database/statements/submissions.ts";
import { slicesOf } from "../platform/process/slices.ts";
import type { Site } from "../platform/site/site.ts";
import type { TaskOutcome } from "../platform/tasks/task.ts";
import { languagesOf, starterCodeOf } from "../problems/languages.ts";
import { allowsLanguage } from "../rounds/access.ts";
import { ownWindow, withOwnTimes, type OwnRound } from "../rounds/own-window.ts";
import { hasSubmissionsLeft } from "../rounds/submission-limit.ts";
import { readMembers } from "../classes/read-members.ts";

/** So many learners' writes share a commit. */
const LEARNERS_AT_ONCE = 5;

/** Hands in for all whose time is up, and sleeps until the next deadline. */
export async function handInRound(site: Site, roundId: string): Promise<TaskOutcome> {
  const now = new Date();
  const round = await site.db.round.findUnique({
    where: { id: roundId },
    include: { extensions: true, sittings: true },
  });
  if (!round?.autoSubmit) return "done";
  const extensions = Map.groupBy(round.extensions, ({ userId }) => userId);
  const sittings = Map.groupBy(round.sittings, ({ userId }) => userId);
  const members = await readMembers(site.db, { classId: round.classId, role: "learner" });
  const learners = members.map(({ userId }) => ({
    userId,
    own: {
      ...round,
      extensions: extensions.get(userId) ?? [],
      sittings: sittings.get(userId) ?? [],
    },
  }));

  const due = learners.filter(({ own }) => isDue(own, now));
  const problems = due.length > 0 ? await problemsOf(site, roundId) : [];
  for await (const some of slicesOf(due, LEARNERS_AT_ONCE)) {
    await Promise.all(some.map(({ userId }) => handIn(site, roundId, userId, problems)));
  }

  const ahead = [round.endsAt, ...learners.map(({ own }) => ownWindow(own).dueAt)]
    .map((dueAt) => dueAt.getTime())
    .filter((dueAt) => dueAt > now.getTime());
  if (ahead.length === 0) return "done";
  // Nobody who has yet to start can run out before this, so a start need not wake the task.
  const soonestTimer =
    Math.max(now.getTime(), round.startsAt.getTime()) + (round.timerMinutes * 60_000 || Infinity);
  return new Date(Math.min(soonestTimer, ...ahead));
}

/**
 * Call it before saving code, which must not replace what was there when time ran out. Says whether
 * any round hands this problem in.
 */
export async function handInIfDue(site: Site, userId: string, slug: string): Promise<boolean> {
  const ids = await handingInRoundIds(site.db, userId, slug);
  for (const id of ids) {
    const round = await site.db.round.findUnique({ where: { id }, include: withOwnTimes(userId) });
    if (round && isDue(round, new Date()))
      await handIn(site, id, userId, await problemsOf(site, id));
  }
  return ids.length > 0;
}

function isDue(round: OwnRound, now: Date): boolean {
  const [sitting] = round.sittings;
  if (!round.autoSubmit || (needsStart(round) && !sitting?.startedAt)) return false;
  const { dueAt } = ownWindow(round);
  return dueAt <= now && (!sitting?.handedInFor || sitting.handedInFor < dueAt);
}

async function problemsOf({ db, versions }: Site, roundId: string): Promise<ProblemVersion[]> {
  const problems = await db.problem.findMany({ where: { rounds: { some: { roundId } } } });
  return Array.fromAsync(problems, ({ versionHash }) => versions.get(versionHash));
}

/** Once for each deadline: the mark and the submissions are stored together. */
async function handIn(
  site: Site,
  roundId: string,
  userId: string,
  problems: ProblemVersion[],
): Promise<void> {
  const refs = await site.db.$writeFor(userId, async (tx) => {
    const round = await tx.round.findUnique({
      where: { id: roundId },
      include: withOwnTimes(userId),
    });
    if (!round || !isDue(round, new Date())) return [];
    const [key, handedInFor] = [{ roundId, userId }, ownWindow(round).dueAt];
    await tx.sitting.upsert({
      where: { roundId_userId: key },
      create: { ...key, handedInFor },
      update: { handedInFor },
    });
    return Array.fromAsync(problems, (problem) => submitSaved(site, tx, round, userId, problem));
  });
  for (const ref of refs) if (ref) queueJudging(site, ref);
}

/** The code that they last wrote during the round, dated to its last moment. */
async function submitSaved(
  { judge }: Site,
  tx: Transaction,
  round: OwnRound,
  userId: string,
  problem: ProblemVersion,
): Promise<JudgingRef | undefined> {
  const key = { userId, problemSlug: problem.slug };
  const { startsAt, dueAt } = ownWindow(round);
  const since = round.sittings[0]?.startedAt ?? startsAt;
  const languages = languagesOf(judge, problem).map(({ id }) => id);
  const saved = (await draftsOf(tx, userId, problem.slug)).findLast(
    ({ language, source, editedAt }) =>
      languages.includes(language) &&
      allowsLanguage(round, language) &&
      since <= editedAt &&
      editedAt < dueAt &&
      source.trim() !== "" &&
      source !== starterCodeOf(judge, problem, language),
  );
  if (!saved) return undefined;

  const { language, source } = saved;
  const last = await tx.submission.findFirst({
    where: {
      ...key,
      receivedAt: { gte: startsAt, lt: dueAt },
      judgings: { some: { counts: true, status: { not: "failed" } } },
    },
    orderBy: { id: "desc" },
  });
  if (last?.language === language && last.source === source) return undefined;
  if (!(await hasSubmissionsLeft(tx, round, ownWindow(round), key))) return undefined;

  const receivedAt = new Date(dueAt.getTime() - 1);
  const submission = { id: newId(), ...key, language, source, receivedAt, idempotencyKey: null };
  const ref = { id: newId(), submissionId: submission.id, rejudgeId: null, submission };
  await insertSubmission(tx, submission);
  await insertJudging(tx, {
    ...ref,
    versionHash: problem.hash,
    testsTotal: problem.tests.length,
  });
  await tx.handIn.createMany({ data: { submissionId: submission.id } });
  return ref;
}
