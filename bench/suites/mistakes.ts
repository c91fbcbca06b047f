import { setTimeout as sleep } from "node:timers/promises";
import { mistakesQuerySchema, type Mistakes } from "#core/api/mistakes.ts";
import { roundSettingsSchema } from "#core/api/rounds.ts";
import type { Program } from "#core/judging/program.ts";
import { createClass } from "#server/classes/create-class.ts";
import { listMistakes } from "#server/mistakes/list-mistakes.ts";
import type { Caller } from "#server/platform/site/site.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { createRound } from "#server/rounds/change-round.ts";
import { submit } from "#server/submissions/submit.ts";
import { timed, type Measurement } from "../measurement.ts";
import { wrongSudokus } from "../mistakes/wrong-sudokus.ts";
import { newCaller } from "../site/new-caller.ts";
import { openScratchSite } from "../site/scratch-site.ts";

const PROBLEM = "valid-sudoku";
const LEARNERS = 300;
const HOUR_MS = 3_600_000;

type Wrong = Program & { bug: string };

export async function run(): Promise<Measurement[]> {
  await using cleanUp = new AsyncDisposableStack();
  const site = await openScratchSite(cleanUp);
  const teacher = await newCaller(site, "instructor");
  const { id: classId } = await createClass(teacher, "Algorithms");
  const learners = new Map<Caller, Wrong>();
  for (const program of wrongSudokus(await findProblem(teacher, PROBLEM), LEARNERS)) {
    const learner = await newCaller(site, "learner");
    const userId = learner.actor?.id as string;
    await site.db.membership.create({ data: { classId, userId, role: "learner" } });
    learners.set(learner, program);
  }

  const judging = await timed(async () => {
    // All at once, so that no search finds a free slot before the last verdict.
    await Promise.all(
      [...learners].map(([learner, { language, source }]) =>
        submit(learner, { problem: PROBLEM, language, source }),
      ),
    );
    while (await site.db.judging.count({ where: { verdict: null } })) await sleep(20);
  });
  const searching = await timed(() => site.scheduler.idle());
  // Set only now, so that none of its grouping is done while the others are timed.
  const roundId = await setRound(teacher, classId);
  const read = (): Promise<Mistakes> =>
    listMistakes(teacher, roundId, mistakesQuerySchema.parse({}));
  const grouping = await timed(async () => {
    while ((await read()).pending > 0) await sleep(250);
  });
  const groups = await read();
  checkGroups(groups, learners);

  const figures = { "grouping, ms": grouping, "judging, ms": judging };
  return [
    {
      name: `Grouping ${String(LEARNERS)} failing submissions, to judging them`,
      figures: { ...figures, groups: groups.total },
      ratio: grouping / judging,
      target: { atMost: 5 },
    },
    {
      name: "The same, with each learner's own search for a small input",
      figures: { "searches, ms": searching, ...figures },
      ratio: (searching + grouping) / judging,
      target: { atMost: 5 },
    },
  ];
}

async function setRound(teacher: Caller, classId: string): Promise<string> {
  const [startsAt, endsAt] = [-HOUR_MS, HOUR_MS].map((ms) =>
    new Date(Date.now() + ms).toISOString(),
  );
  const round = { kind: "assignment", title: "Week 1", timeZone: "UTC", startsAt, endsAt };
  const settings = roundSettingsSchema.parse({ ...round, problems: [{ slug: PROBLEM }] });
  return (await createRound(teacher, classId, settings)).id;
}

/** Each bug must be one group, whatever its language. */
function checkGroups({ rows }: Mistakes, learners: Map<Caller, Wrong>): void {
  const bugs = new Map([...learners].map(([{ actor }, { bug }]) => [actor?.id, bug]));
  const found = rows.map((row) => [...new Set(row.learners.map(({ id }) => bugs.get(id)))].join());
  const grouped = rows.flatMap((row) => row.learners).length;
  if (
    grouped !== LEARNERS ||
    found.sort().join(" ") !== [...new Set(bugs.values())].sort().join(" ")
  )
    throw new Error(`The groups are wrong: ${found.join(" ")}`);
}
