import { setImmediate as nextTurn } from "node:timers/promises";
import { isWithin, windowOf } from "#core/rounds/window.ts";
import type { Submission } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { afterVerdicts, announceVerdicts, type FollowUp } from "../judging/after-verdicts.ts";
import { wakeDelivery } from "../mail/outbox.ts";
import { scoresToWatch } from "../rounds/grade-notices.ts";
import { gradesChanged, type GradeChange } from "../rounds/grades-changed.ts";
import { refreshSolve } from "../standings/refresh-standings.ts";
import type { Site } from "../platform/site/site.ts";

/** Judgings in a transaction: few enough that no request waits long for the database. */
const STEP = 25;

/** If a rejudge is being applied, makes its judgings count. Standings are right after each step. */
export async function switchJudgings(site: Site, rejudgeId: string): Promise<void> {
  for (;;) {
    const followUp = await site.db.$transaction((tx) => switchSome(site, tx, rejudgeId));
    if (!followUp) return;
    announceVerdicts(site, followUp);
    await nextTurn();
  }
}

async function switchSome(
  site: Site,
  tx: Transaction,
  rejudgeId: string,
): Promise<FollowUp | undefined> {
  const where = { id: rejudgeId, status: "applying" } as const;
  const rejudge = await tx.rejudge.findFirst({ where });
  if (!rejudge) return undefined;

  const judgings = await tx.judging.findMany({
    where: { rejudgeId, status: "done", appliedAt: null },
    // A user's submissions go together, so that their standing is seldom worked out twice.
    orderBy: { submission: { userId: "asc" } },
    take: STEP,
    include: { submission: true },
  });
  if (judgings.length === 0) {
    await tx.rejudge.update({ where, data: { status: "applied" } });
    // The notices of changed grades have waited for this.
    await wakeDelivery(site, tx);
    return undefined;
  }
  const submissions = judgings.map(({ submission }) => submission);
  const changes = await gradesAtStake(site, tx, rejudge.problemSlug, submissions);
  const submissionId = { in: judgings.map((judging) => judging.submissionId) };
  await tx.judging.updateMany({ where: { submissionId, counts: true }, data: { counts: false } });
  const applied = { counts: true, appliedAt: new Date() };
  await tx.judging.updateMany({ where: { submissionId, rejudgeId }, data: applied });
  for (const userId of new Set(judgings.map(({ submission }) => submission.userId))) {
    await refreshSolve(tx, { userId, problemSlug: rejudge.problemSlug });
  }
  const followUp = await afterVerdicts(
    site,
    tx,
    judgings.map((judging) => ({ ...judging, ...applied })),
  );
  for (const change of changes) followUp.tasks.push(...(await gradesChanged(site, tx, change)));
  return followUp;
}

/** In each round that these submissions belong to. */
async function gradesAtStake(
  site: Site,
  tx: Transaction,
  problemSlug: string,
  submissions: Submission[],
): Promise<GradeChange[]> {
  const userId = { in: submissions.map((submission) => submission.userId) };
  const learners = { userId, role: "learner" } as const;
  const rounds = await tx.round.findMany({
    where: { problems: { some: { problemSlug } }, class: { members: { some: learners } } },
    include: {
      extensions: { where: { userId } },
      class: { select: { members: { where: learners } } },
    },
  });
  const changes = [];
  for (const round of rounds) {
    const userIds = round.class.members
      .map((member) => member.userId)
      .filter((id) => {
        const extension = round.extensions.find((one) => one.userId === id);
        const window = windowOf(round, extension);
        return submissions.some((one) => one.userId === id && isWithin(window, one.receivedAt));
      });
    if (userIds.length === 0) continue;
    const change = { roundId: round.id, userIds };
    changes.push({ ...change, before: await scoresToWatch(site, tx, change) });
  }
  return changes;
}
