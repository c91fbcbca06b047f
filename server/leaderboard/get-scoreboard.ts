import type { ContestRow, Scoreboard, ScoreboardQuery } from "#core/api/standings.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { ContestRanking } from "#core/standings/contest.ts";
import { readMembers } from "../classes/read-members.ts";
import type { Database } from "../platform/database/database.ts";
import { isFrozen, requireRound, seesProblems, type StoredRound } from "../rounds/access.ts";
import { hiddenAmong } from "../rounds/hidden-results.ts";
import { inGroups, loadWork } from "../rounds/load-work.ts";
import { problemTitles } from "../rounds/problem-titles.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { publicName, sliceBoard } from "./board.ts";

/** From this many entrants on, all who watch a contest share one computation for a moment. */
const SHARED_FROM = 30;

interface View {
  hiddenFrom: Date | undefined;
  isPublic: boolean;
}

/** A contest's standings. An assignment has none: its grades are each learner's own. */
export async function getScoreboard(
  caller: Caller,
  roundId: string,
  query: ScoreboardQuery,
): Promise<Scoreboard> {
  const isPublic = query.view === "public";
  const round = await requireRound(caller, roundId, isPublic ? "learner" : "assistant");
  if (round.kind !== "contest") throw new Refusal("not_found", { key: "errors.contestsOnly" });
  // Also before the freeze, which may begin while the submissions are being read.
  const hiddenFrom = isPublic && !round.freezeLifted ? (round.freezesAt ?? undefined) : undefined;
  const seen = { ...round, problems: seesProblems(round) ? round.problems : [] };
  const titleOf = await problemTitles(caller, [round]);
  return {
    ...sliceBoard(caller, await sharedRanking(caller.site, seen, { hiddenFrom, isPublic }), query),
    ranking: round.ranking,
    frozenAt: hiddenFrom && isFrozen(round) ? hiddenFrom.toISOString() : null,
    problems: seen.problems.map(({ problemSlug: slug }) => ({ slug, title: titleOf(slug) })),
  };
}

async function sharedRanking(
  { db, rankings }: Site,
  round: StoredRound,
  view: View,
): Promise<ContestRow[]> {
  const key = JSON.stringify([round.id, round.updatedAt, round.problems.length, view]);
  const isShared =
    rankings.has(key) || (await db.membership.count({ where: learnersIn(round) })) >= SHARED_FROM;
  const shared = rankings.get(key);
  if (shared) return shared;
  const ranking = rank(db, round, view);
  if (!isShared) return ranking;

  // Those who ask while it is being made wait for it, and its moment begins when it is done.
  rankings.set(key, ranking, { ttl: 0 });
  void ranking.then(
    () => rankings.set(key, ranking),
    () => rankings.delete(key),
  );
  return ranking;
}

async function rank(
  db: Database,
  round: StoredRound,
  { hiddenFrom, isPublic }: View,
): Promise<ContestRow[]> {
  const members = await readMembers(db, learnersIn(round));
  const ranking = new ContestRanking<{ userId: string; name: string }>({ ...round, hiddenFrom });
  for await (const group of inGroups(members, [round])) {
    const entrants = group.map(({ userId, user }) => ({ userId, name: publicName(user) }));
    const userIds = entrants.map(({ userId }) => userId);
    const { tries } = await loadWork(db, round, userIds);
    const isHidden = await hiddenAmong(db, isPublic ? tries : []);
    // A hidden result counts as a try that is still being judged.
    ranking.add(
      entrants,
      tries.map((one) => (isHidden(one) ? { ...one, status: "queued" } : one)),
    );
  }
  return ranking.rows();
}

function learnersIn({ classId }: StoredRound): { classId: string; role: "learner" } {
  return { classId, role: "learner" };
}
