import type { RoundSettings } from "../api/rounds.ts";

type Problems = RoundSettings["problems"];

interface Merged {
  /** What to change in their settings. */
  changes: Partial<RoundSettings>;
  /** The settings that both changed, each in their own way. The changes hold ours. */
  clashes: (keyof RoundSettings)[];
}

/** Carries our edit of `base` over to the settings that someone else has saved since. */
export function mergeSettings(
  base: RoundSettings,
  ours: RoundSettings,
  theirs: RoundSettings,
): Merged {
  const { problems, clash } = mergeProblemLists(base.problems, ours.problems, theirs.problems);
  const changed = (Object.keys(base) as (keyof RoundSettings)[]).filter(
    (name) => name !== "problems" && differ(base[name], ours[name]),
  );
  const clashes = changed.filter((name) => isClash(base[name], ours[name], theirs[name]));
  return {
    changes: { ...Object.fromEntries(changed.map((name) => [name, ours[name]])), problems },
    clashes: clash ? [...clashes, "problems"] : clashes,
  };
}

/** Problem by problem, where one that is not in the round has no weight. */
export function mergeProblemLists(
  base: Problems,
  ours: Problems,
  theirs: Problems,
): { problems: Problems; clash: boolean } {
  const orderOf = (list: Problems, among: Problems): string[] =>
    list.map(({ slug }) => slug).filter((slug) => weightIn(among, slug) !== undefined);
  const isReordered = differ(orderOf(ours, base), orderOf(base, ours));
  const ordered = isReordered ? [...ours, ...theirs] : [...theirs, ...ours];

  const merged = [...new Set(ordered.map(({ slug }) => slug))].map((slug) => {
    const [was, our, their] = [base, ours, theirs].map((list) => weightIn(list, slug));
    return { slug, weight: differ(was, our) ? our : their, clash: isClash(was, our, their) };
  });
  return {
    problems: merged.flatMap(({ slug, weight }) => (weight === undefined ? [] : { slug, weight })),
    clash: merged.some(({ clash }) => clash),
  };
}

function weightIn(problems: Problems, slug: string): number | undefined {
  return problems.find((one) => one.slug === slug)?.weight;
}

export function isClash(base: unknown, ours: unknown, theirs: unknown): boolean {
  return differ(base, ours) && differ(base, theirs) && differ(ours, theirs);
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}
