import type { Counterexample, Graded } from "#core/judging/grading.ts";
import { groupAlike, type Diagnosed } from "#core/mistakes/group.ts";
import { failAlike, type Symptoms } from "#core/mistakes/symptoms.ts";
import { COUNTEREXAMPLE_FORMAT, GRADING_FORMAT, SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { keyOf, symptomsOf } from "../judging/symptoms.ts";
import { judgingWithId } from "../platform/database/statements/judgings.ts";
import type { Site } from "../platform/site/site.ts";
import type { Diagnosis, Failure, ProblemFailures } from "./load-failures.ts";

type Member = Failure & Diagnosis & Diagnosed;

export interface Group {
  slug: string;
  sharedKeys: string[];
  /** The one with the smallest failing input is first, and stands for them all. */
  members: [Member, ...Member[]];
}

export interface Example extends Graded {
  counterexample: Counterexample | undefined;
  symptoms: Symptoms;
}

/** The largest first. */
export function groupsIn(problems: ProblemFailures[]): Group[] {
  const groups = problems.flatMap(({ slug, sharedKeys, failures }) => {
    const placed = failures.flatMap(({ diagnosis, ...failure }) =>
      diagnosis?.digest ? { ...failure, ...diagnosis, diagnosis, digest: diagnosis.digest } : [],
    );
    return groupAlike(placed, sharedKeys).map((alike) => {
      const members = alike.sort(smallestFirst) as Group["members"];
      return { slug, sharedKeys, members };
    });
  });
  return groups.sort(
    (a, b) => b.members.length - a.members.length || smallestFirst(a.members[0], b.members[0]),
  );
}

function smallestFirst(a: Member, b: Member): number {
  const sizeOf = ({ inputSize }: Member): number => inputSize ?? Number.MAX_SAFE_INTEGER;
  return sizeOf(a) - sizeOf(b) || (a.judgingId < b.judgingId ? -1 : 1);
}

/** Undefined if its submission has just been deleted. */
export async function exampleOf(site: Site, group: Group): Promise<Example | undefined> {
  const [{ judgingId, trials, inputSize }] = group.members;
  const judging = await judgingWithId(site.db, judgingId);
  if (!judging?.grading) return undefined;
  const graded = {
    problem: await site.versions.get(judging.versionHash),
    grading: GRADING_FORMAT.decode(judging.grading),
  };
  const found = inputSize === null ? null : judging.counterexample;
  const counterexample = found ? COUNTEREXAMPLE_FORMAT.decode(found) : undefined;
  const inputs = Object.fromEntries([
    ...Object.entries(trials).filter(([key]) => group.sharedKeys.includes(key)),
    ...(counterexample ? [[keyOf(counterexample.input), true] as const] : []),
  ]);
  return { ...graded, counterexample, symptoms: symptomsOf(graded, inputs) };
}

/** The first of these rows that was made for the same mistake. */
export function findAlike<Row extends { symptoms: string }>(
  rows: Row[],
  { symptoms }: Example,
): Row | undefined {
  return rows.find((row) => failAlike(SYMPTOMS_FORMAT.decode(row.symptoms), symptoms));
}

export function answerDigest({ slug }: Group, text: string): string {
  return keyOf(`${slug} ${text}`);
}
