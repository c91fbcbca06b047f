import { ACTIVITY_DAYS, DAY_MS, type Profile } from "#core/accounts/profile.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { publicName } from "./board.ts";
import { listProblems } from "../problems/list-problems.ts";
import type { Caller } from "../platform/site/site.ts";

const QUARTER_HOUR_MS = 15 * 60 * 1000;

export async function getProfile(caller: Caller, userId: string): Promise<Profile> {
  const { actor } = caller;
  const isOwn = actor?.id === userId;
  const knowsName = isOwn || (actor !== undefined && actor.role !== "learner");
  const now = new Date();
  const user = await caller.site.db.user.findUnique({
    where: { id: userId },
    include: {
      solves: { where: isOwn ? {} : { frozen: false }, orderBy: { solvedAt: "desc" } },
      submissions: {
        where: { receivedAt: { gte: new Date(now.getTime() - (ACTIVITY_DAYS + 1) * DAY_MS) } },
        select: { receivedAt: true },
      },
    },
  });
  if (!user) throw new Refusal("not_found", { key: "errors.noSuchUser" });

  const listed = await listProblems(caller, {
    OR: [{ archivedAt: null }, { solves: { some: { userId, frozen: isOwn ? undefined : false } } }],
  });
  const problems = new Map(listed.map((problem) => [problem.slug, problem]));
  const solved = user.solves.flatMap(({ problemSlug, solvedAt }) => {
    const problem = problems.get(problemSlug);
    return problem ? [{ problem, solvedAt }] : [];
  });
  const stepMs = isOwn ? QUARTER_HOUR_MS : DAY_MS;
  const byStep = Map.groupBy(user.submissions, ({ receivedAt }) =>
    Math.floor(receivedAt.getTime() / stepMs),
  );
  return {
    name: knowsName ? user.name : publicName(user),
    alias: knowsName ? user.alias : null,
    isOwn,
    role: user.role,
    joinedAt: user.createdAt,
    points: solved.reduce((sum, { problem }) => sum + problem.points, 0),
    solved,
    problemCount: problems.size,
    activity: [...byStep].map(([step, sent]) => ({
      at: new Date(step * stepMs),
      count: sent.length,
    })),
    now,
  };
}
