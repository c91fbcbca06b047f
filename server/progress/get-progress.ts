import { numberedPage } from "#core/api/numbered-page.ts";
import type { ProgressAddress, RoundProgress } from "#core/api/round-progress.ts";
import { matchesQuery } from "#core/problems/search.ts";
import type { Effort, LearnerState } from "#core/rounds/learner-state.ts";
import { solvesOverTime, triesToSolve } from "#core/rounds/progress-charts.ts";
import { readMembers } from "../classes/read-members.ts";
import { giveWay } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireRound, slugsOf } from "../rounds/access.ts";
import { problemTitles } from "../rounds/problem-titles.ts";
import { tallyRound } from "./tally.ts";

const MAX_ROWS = 50;
const MAX_CELLS = 600;

/** For the class's staff: a page of learners by problems, with counts and charts of a whole section. */
export async function getProgress(
  caller: Caller,
  roundId: string,
  wanted: ProgressAddress,
): Promise<RoundProgress> {
  const round = await requireRound(caller, roundId, "assistant");
  const slugs = slugsOf(round);
  const members = await readMembers(caller.site.db, { classId: round.classId, role: "learner" });
  const userIds = members.map(({ userId }) => userId);
  const { learners } = await tallyRound(caller.site, round, userIds);
  const titleOf = await problemTitles(caller, [round]);
  await giveWay();

  const counted = members
    .filter(({ section }) => wanted.section === "" || section === wanted.section)
    .map((member) => ({ ...member, efforts: learners.get(member.userId)?.efforts ?? [] }));
  const column = slugs.indexOf(wanted.problem);
  const chosen = ({ efforts }: { efforts: Effort[] }): Effort[] =>
    column < 0 ? efforts : efforts.slice(column, column + 1);
  const collator = new Intl.Collator(caller.locale, { numeric: true });
  const found = counted
    .filter((one) => !wanted.state || chosen(one).some(({ state }) => state === wanted.state))
    .filter(({ user, studentId }) =>
      matchesQuery([user.name, user.email, studentId ?? ""], wanted.search),
    )
    .sort((a, b) => collator.compare(a.user.name, b.user.name));
  const height = Math.min(MAX_ROWS, Math.floor(MAX_CELLS / slugs.length));
  const { rows, place } = numberedPage(found, wanted.page, height);
  await giveWay();

  const charted = counted.flatMap(chosen);
  const until = new Date(Math.min(Date.now(), round.endsAt.getTime()));
  return {
    sections: [...new Set(members.flatMap(({ section }) => section ?? []))].sort(collator.compare),
    learners: counted.length,
    problems: slugs.map((slug, index) => ({
      slug,
      title: titleOf(slug),
      counts: countStates(counted.flatMap(({ efforts }) => efforts[index] ?? [])),
    })),
    solvesOverTime: solvesOverTime(charted, round.startsAt, until),
    triesToSolve: triesToSolve(charted),
    rows: rows.map(({ userId, user: { name }, section, efforts }) => {
      return {
        userId,
        name,
        section,
        cells: efforts.map(({ state, tries }) => ({ state, tries })),
      };
    }),
    place,
  };
}

function countStates(efforts: Effort[]): Record<LearnerState, number> {
  const counts = { not_started: 0, trying: 0, stuck: 0, solved: 0 };
  for (const { state } of efforts) counts[state]++;
  return counts;
}
