/** What a round's staff see of its grades' way to the LMS, and can do about it. */
import { pageOf, type PageQuery } from "#core/api/common.ts";
import type { GradeReturn } from "#core/api/lms-services.ts";
import { formatMessage } from "#core/messages/format.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { isUnreleased } from "#core/rounds/exam.ts";
import { MESSAGE_FORMAT } from "#core/storage/formats.ts";
import type { LtiLink, Prisma } from "#prisma/generated/client.ts";
import type { Caller } from "../../platform/site/site.ts";
import { hastenTask } from "../../platform/tasks/task.ts";
import { requireRound } from "../../rounds/access.ts";
import { queueLmsGrades } from "../../rounds/queue-lms-grades.ts";

export async function getGradeReturn(
  caller: Caller,
  roundId: string,
  { cursor, limit }: PageQuery,
): Promise<GradeReturn> {
  const { db } = caller.site;
  const round = await requireRound(caller, roundId, "assistant");
  const course = await db.ltiCourse.findUnique({
    where: { classId: round.classId },
    include: { platform: true, links: { where: { roundId } } },
  });
  const links = inUse(course?.links ?? []);
  if (!course || links.length === 0) return { lms: null, rows: [], nextCursor: null };

  const linkId = { in: links.map(({ id }) => id) };
  const isLearner = { memberships: { some: { classId: round.classId, role: "learner" } } } as const;
  const count = (where: Prisma.UserWhereInput): Promise<number> =>
    db.user.count({ where: { ...isLearner, ...where } });
  const having = (score: Prisma.LtiScoreWhereInput): Prisma.UserWhereInput => ({
    ltiScores: { some: { linkId, ...score } },
  });
  const say = (stored: string): string =>
    formatMessage(MESSAGE_FORMAT.decode(stored), caller.locale);

  const hasFailed = { failure: { not: null } };
  const failed = await db.user.findMany({
    where: { ...isLearner, ...having(hasFailed), id: { gt: cursor } },
    orderBy: { id: "asc" },
    take: limit + 1,
    select: { id: true, name: true, ltiScores: { where: { linkId, ...hasFailed }, take: 1 } },
  });
  const rows = failed.flatMap(({ id, name, ltiScores }) =>
    ltiScores.map(({ failure, changes }) => {
      return { userId: id, name, cause: say(failure as string), isRetried: changes > 0 };
    }),
  );
  const backingOff = await db.task.findFirst({
    where: { type: "grades", subject: linkId, status: "waiting", dueAt: { not: null } },
    orderBy: { dueAt: "asc" },
  });
  return {
    lms: {
      name: course.platform.name,
      isHeld: isUnreleased(round),
      sent: await count(having({ changes: 0, confirmed: true, percent: { not: null } })),
      waiting: await count(having({ changes: { gt: 0 }, failure: null })),
      failed: await count(having(hasFailed)),
      unknown: await count({ ltiIdentities: { none: { issuer: course.platform.issuer } } }),
      causes: [...new Set(links.flatMap(({ failure }) => (failure ? say(failure) : [])))],
      retryAt: backingOff?.dueAt?.toISOString() ?? null,
    },
    ...pageOf(rows, limit, ({ userId }) => userId),
  };
}

/** Tries at once what has not arrived. With `all`, also what has: the LMS may have lost it since. */
export async function sendGradesAgain(
  caller: Caller,
  roundId: string,
  { all }: { all: boolean },
): Promise<void> {
  const { site } = caller;
  await requireRound(caller, roundId, "assistant");
  const tasks = await site.db.$transaction(async (tx) => {
    if ((await tx.ltiLink.count({ where: { roundId } })) === 0) {
      throw new Refusal("conflict", { key: "lms.roundNotLinked" });
    }
    if (all) {
      const where = { link: { roundId }, percent: { not: null } };
      await tx.ltiScore.updateMany({ where, data: { confirmed: false } });
    }
    const queued = await queueLmsGrades(site, tx, { roundId });
    return Array.fromAsync(queued, (task) => hastenTask(tx, task));
  });
  site.tasks.start(...tasks);
}

/** An activity that was deleted, or never saved, is no fault while another takes the grades. */
function inUse(links: LtiLink[]): LtiLink[] {
  const working = links.filter(
    ({ failure }) => failure === null || MESSAGE_FORMAT.decode(failure).key !== "lms.noColumn",
  );
  return working.length > 0 ? working : links;
}
