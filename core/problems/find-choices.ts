import type { ProblemChoice } from "../api/problems.ts";
import { fold, matchesQuery } from "./search.ts";

/** By title in any language, tag or slug. One that is named exactly comes first. */
export function findChoices(
  choices: ProblemChoice[],
  search: string,
  tagName: (tag: string) => string,
): ProblemChoice[] {
  const namesOf = ({ slug, title, otherTitles }: ProblemChoice): string[] => [
    slug,
    title,
    ...otherTitles,
  ];
  const found = choices.filter((one) =>
    matchesQuery([...namesOf(one), ...one.tags, ...one.tags.map(tagName)], search),
  );
  const wanted = fold(search);
  const { exact = [], other = [] } = Object.groupBy(found, (one) =>
    namesOf(one).some((name) => fold(name) === wanted) ? "exact" : "other",
  );
  return [...exact, ...other];
}
