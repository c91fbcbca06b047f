import type { Problem } from "#core/api/problems.ts";
import { fileAddress } from "#core/problems/extras.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { shortened } from "#core/problems/test-list.ts";
import { hashedGivenFiles } from "../problems/public-files.ts";

const SHOWN_CHARACTERS = 2000;

export function describeGivenFiles(problem: ProblemSource): Problem["files"] {
  const { slug, givenFiles } = problem;
  return (
    givenFiles &&
    hashedGivenFiles(problem).map(([name, file]) => ({
      name,
      start: shortened(givenFiles[name] ?? "", SHOWN_CHARACTERS),
      url: fileAddress(slug, file),
    }))
  );
}
