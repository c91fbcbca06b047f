import type { Gradebook, GradedLearner, ListedLearner } from "#core/api/gradebook.ts";
import { sumOf } from "#core/rounds/score.ts";
import { requireMember } from "../classes/access.ts";
import { readMembers } from "../classes/read-members.ts";
import type { Database } from "../platform/database/database.ts";
import { giveWay, paced } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { WITH_PROBLEMS, type StoredRound } from "./access.ts";
import { graderOf } from "./grade-work.ts";
import { inGroups, loadWorks } from "./load-work.ts";
import { problemTitles } from "./problem-titles.ts";
import { findRevealedAt } from "./revealed.ts";

/** A whole gradebook can be larger than the heap, so its rows are made as they are asked for. */
export interface OpenGradebook {
  archived: boolean;
  rounds: Gradebook["rounds"];
  listed: ListedLearner[];
  grade: (learners: ListedLearner[]) => AsyncGenerator<GradedLearner>;
}

/** For the class's staff: learners by name, and rounds by their start, or only those named. */
export async function openGradebook(
  caller: Caller,
  classId: string,
  only: { round?: string; learner?: string } = {},
): Promise<OpenGradebook> {
  const { db } = caller.site;
  const { archivedAt } = await requireMember(caller, classId, "assistant");
  const members = await readMembers(db, { classId, role: "learner", userId: only.learner });
  const collator = new Intl.Collator(caller.locale);
  const listed = members
    .map(({ userId, user: { name, email }, studentId, login, lmsId, section }) => {
      return { userId, name, email, studentId, login, lmsId, section };
    })
    .sort((a, b) => collator.compare(a.name, b.name));
  await giveWay();

  const rounds = await db.round.findMany({
    where: { classId, id: only.round },
    orderBy: [{ startsAt: "asc" }, { id: "asc" }],
    include: WITH_PROBLEMS,
  });
  return {
    archived: archivedAt !== null,
    rounds: await describeRounds(caller, rounds),
    listed,
    grade: (learners) => gradeLearners(db, rounds, learners),
  };
}

/** All in memory, which suits one round. */
export async function getGradebook(
  caller: Caller,
  classId: string,
  round?: string,
): Promise<Gradebook> {
  const { rounds, listed, grade } = await openGradebook(caller, classId, { round });
  return { rounds, learners: await Array.fromAsync(grade(listed)) };
}

async function describeRounds(caller: Caller, rounds: StoredRound[]): Promise<Gradebook["rounds"]> {
  const titleOf = await problemTitles(caller, rounds);
  return Array.fromAsync(paced(rounds), async (round) => {
    const { id, kind, title, timeZone, endsAt, problems } = round;
    return {
      id,
      kind,
      title,
      timeZone,
      endsAt: endsAt.toISOString(),
      revealedAt: (await findRevealedAt(caller.site.db, round))?.toISOString() ?? null,
      maximum: sumOf(problems.map(({ weight }) => weight)),
      problems: problems.map(({ problemSlug: slug, weight }) => ({
        slug,
        title: titleOf(slug),
        maximum: weight,
      })),
    };
  });
}

async function* gradeLearners(
  db: Database,
  rounds: StoredRound[],
  learners: ListedLearner[],
): AsyncGenerator<GradedLearner> {
  for await (const group of inGroups(learners, rounds)) {
    const userIds = group.map(({ userId }) => userId);
    const graders = await Array.fromAsync(paced(await loadWorks(db, rounds, userIds)), graderOf);
    for await (const learner of paced(group)) {
      const grades = await Array.fromAsync(paced(graders), (gradeOf) => gradeOf(learner.userId));
      yield { ...learner, total: sumOf(grades.map(({ score }) => score)), grades };
    }
  }
}
