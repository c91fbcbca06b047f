/** What one screen shows of the list of problems. */
import { numberedPage, type ListAddress, type Place } from "../api/numbered-page.ts";
import type { ProblemSummary, StudyPath } from "../api/problems.ts";
import { matchesQuery } from "./search.ts";

const PAGE_SIZE = 60;

export type FilterName = "tag" | "difficulty" | "status";
export type ListedProblem = Omit<ProblemSummary, "titles" | "path"> & { step: number };

export interface PathGroup {
  /** Undefined for the problems that are on none. */
  path: Omit<StudyPath, "steps"> | undefined;
  /** These two are of the whole path, whatever is shown of it. */
  done: number;
  total: number;
  problems: ListedProblem[];
}

export interface CataloguePage {
  groups: PathGroup[];
  place: Place;
  /** What each filter can be set to. */
  options: Record<FilterName, string[]>;
}

interface Wanted extends ListAddress {
  filters: Partial<Record<FilterName, unknown>>;
  isSignedIn: boolean;
  tagNames: Map<string, string>;
}

export function cataloguePage(
  problems: ProblemSummary[],
  paths: StudyPath[],
  wanted: Wanted,
): CataloguePage {
  const options = {
    tag: [...new Set(problems.flatMap(({ tags }) => tags))],
    difficulty: ["easy", "medium", "hard"],
    status: wanted.isSignedIn ? ["unsolved", "solved"] : [],
  };
  // A filter that is set to something it doesn't offer is not set.
  const chosen = (name: FilterName): string | undefined =>
    options[name].find((one) => one === wanted.filters[name]);
  const [tag, level, status] = [chosen("tag"), chosen("difficulty"), chosen("status")];
  function isShown({ titles, tags, difficulty, solved }: ProblemSummary): boolean {
    const tagNames = tags.flatMap((one) => wanted.tagNames.get(one) ?? []);
    return (
      (!tag || tags.includes(tag)) &&
      (!level || level === difficulty) &&
      (!status || solved === (status === "solved")) &&
      matchesQuery([...Object.values(titles), ...tags, ...tagNames], wanted.search)
    );
  }

  const bySlug = new Map(problems.map((problem) => [problem.slug, problem]));
  const byPath = new Map<StudyPath | undefined, ProblemSummary[]>(
    paths.map((path) => [path, stepsOf(path, bySlug)]),
  );
  const placed = new Set([...byPath.values()].flat());
  byPath.set(undefined, inStepOrder(problems.filter((problem) => !placed.has(problem))));
  const found = [...byPath].flatMap(([path, steps]) =>
    steps.flatMap((problem, index) => (isShown(problem) ? { path, problem, step: index + 1 } : [])),
  );
  const { rows, place } = numberedPage(found, wanted.page, PAGE_SIZE);
  const groups = [...Map.groupBy(rows, ({ path }) => path)].map(([path, shown]) => {
    const all = byPath.get(path) ?? [];
    return {
      // Without its steps, which may name problems that the reader may not see.
      path: path && { name: path.name, title: path.title, summary: path.summary },
      done: all.filter(({ solved }) => solved).length,
      total: all.length,
      problems: shown.map(({ problem: { titles, path, ...listed }, step }) => ({
        ...listed,
        step,
      })),
    };
  });
  return { groups, place, options };
}

/** As far as they are among the problems that the reader sees, which are given by slug. */
export function stepsOf(
  { name, steps }: StudyPath,
  seen: Map<string, ProblemSummary>,
): ProblemSummary[] {
  if (steps) return steps.flatMap((slug) => seen.get(slug) ?? []);
  return inStepOrder([...seen.values()].filter(({ path }) => path?.name === name));
}

function inStepOrder(problems: ProblemSummary[]): ProblemSummary[] {
  return problems.toSorted((a, b) => (a.path?.step ?? 0) - (b.path?.step ?? 0));
}
