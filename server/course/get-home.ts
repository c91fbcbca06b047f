import type { DueRound, Home, RecentProblem } from "#core/api/course.ts";
import { isClosed } from "#core/rounds/exam.ts";
import { inOrderOf } from "#core/rounds/order.ts";
import { requireActor } from "../accounts/access.ts";
import { getUnread } from "../comments/unread.ts";
import { paced } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedExam } from "../problems/closed-exam.ts";
import { listProblems } from "../problems/list-problems.ts";
import { listRounds } from "../rounds/get-round.ts";
import { mayCloseAfter } from "../rounds/unended-rounds.ts";

const SHOWN = { open: 20, upcoming: 5, recent: 3 };
const MAX_CLASSES = 30;
/** Of the latest drafts and submissions. Many may be to one problem. */
const LOOKED_AT = 50;

export async function getHome(caller: Caller): Promise<Home> {
  const userId = requireActor(caller).id;
  const own = { archivedAt: null, members: { some: { userId } } };
  const now = new Date();
  const unended = mayCloseAfter(now, userId);
  const classes = await caller.site.db.class.findMany({
    where: { ...own, rounds: { some: unended } },
    orderBy: { id: "desc" },
    take: MAX_CLASSES,
  });
  const byClass = await Array.fromAsync(paced(classes), async ({ id, name }) =>
    (await listRounds(caller, id, unended)).map((round) => ({ ...round, className: name })),
  );
  const rounds = byClass.flat().filter(({ closesAt }) => new Date(closesAt) > now);
  const hasBegun = ({ startsAt }: DueRound): boolean => new Date(startsAt) <= now;
  return {
    open: inOrderOf(rounds.filter(hasBegun), "dueAt").slice(0, SHOWN.open),
    upcoming: inOrderOf(
      rounds.filter((round) => !hasBegun(round)),
      "startsAt",
    ).slice(0, SHOWN.upcoming),
    unread: await getUnread(caller),
    recent: await recentProblems(caller, userId),
    isInClass: classes.length > 0 || (await caller.site.db.class.count({ where: own })) > 0,
  };
}

async function recentProblems(caller: Caller, userId: string): Promise<RecentProblem[]> {
  const { db } = caller.site;
  const drafts = await db.draft.findMany({
    where: { userId },
    orderBy: { editedAt: "desc" },
    take: LOOKED_AT,
    select: { problemSlug: true, editedAt: true },
  });
  const submissions = await db.submission.findMany({
    where: { userId },
    orderBy: { id: "desc" },
    take: LOOKED_AT,
    select: { problemSlug: true, receivedAt: true },
  });
  const exam = await closedExam(caller);
  const work = [
    ...drafts.map(({ problemSlug: slug, editedAt: at }) => ({ slug, at })),
    ...submissions.map(({ problemSlug: slug, receivedAt: at }) => ({ slug, at })),
  ]
    .filter(({ slug, at }) => !isClosed(exam, slug, at))
    .sort((a, b) => b.at.getTime() - a.at.getTime())
    .filter(({ slug }, index, all) => all.findIndex((one) => one.slug === slug) === index);
  const problems = await listProblems(caller, { slug: { in: work.map(({ slug }) => slug) } });
  return work
    .flatMap(({ slug, at }) => {
      const found = problems.find((one) => one.slug === slug);
      return found ? { slug, title: found.title, solved: found.solved, at: at.toISOString() } : [];
    })
    .slice(0, SHOWN.recent);
}
