import type { ProblemSource } from "./problem.ts";

/** What a problem puts around a solution while it runs, whatever its kind. */
export interface Surroundings {
  /** Texts by name, read-only, in its working folder. */
  givenFiles?: Record<string, string>;
  /** The name of the Python environment whose packages it may import. */
  environment?: string;
  /** Modules of which nothing is supplied without an import, as the rules forbid them. */
  withheldModules?: string[];
}

export function surroundingsOf({
  givenFiles,
  manifest,
}: Pick<ProblemSource, "givenFiles" | "manifest">): Surroundings {
  const { environment, rules } = manifest;
  return { givenFiles, environment, withheldModules: rules?.mayNotImport };
}
