import type { Problem } from "#core/api/problems.ts";
import { fileAddress } from "#core/problems/extras.ts";
import type { ProblemSource } from "#core/problems/problem.ts";
import { shortened } from "#core/problems/test-list.ts";
import { typedFile } from "#judge";

const SHOWN_CHARACTERS = 2000;

export function describeGivenFiles({ slug, givenFiles }: ProblemSource): Problem["files"] {
  return (
    givenFiles &&
    Object.entries(givenFiles).map(([name, text]) => ({
      name,
      start: shortened(text, SHOWN_CHARACTERS),
      url: fileAddress(slug, typedFile(text)),
    }))
  );
}
