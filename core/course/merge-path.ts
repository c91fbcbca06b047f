import type { PathSettings } from "../api/course.ts";
import { isClash, mergeProblemLists } from "../rounds/merge-settings.ts";

const TEXTS = ["title", "summary"] as const;

/** Carries our edit of `base` over to what someone else has saved since. Of a clash, ours is kept. */
export function mergePath(
  base: PathSettings,
  ours: PathSettings,
  theirs: PathSettings,
): { path: PathSettings; clashes: (typeof TEXTS)[number][] } {
  const merged = <Name extends keyof PathSettings>(name: Name): PathSettings[Name] =>
    (ours[name] === base[name] ? theirs : ours)[name];
  const weighed = ({ problems }: PathSettings): { slug: string; weight: number }[] =>
    problems.map((slug) => ({ slug, weight: 1 }));
  const { problems } = mergeProblemLists(weighed(base), weighed(ours), weighed(theirs));
  return {
    path: {
      title: merged("title"),
      summary: merged("summary"),
      classId: merged("classId"),
      problems: problems.map(({ slug }) => slug),
    },
    clashes: TEXTS.filter((name) => isClash(base[name], ours[name], theirs[name])),
  };
}
