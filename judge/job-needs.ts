import type { Support } from "#core/kinds/kind.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { toolsIn } from "#core/problems/tools.ts";
import type { Job } from "./jobs.ts";
import { judgeKindOf } from "./kinds/kinds.ts";

/** What a machine needs to take a job. */
export interface JobNeeds {
  support: Support;
  /** It must have the first, and should have all. */
  languages: string[];
  environment?: string;
}

export function needsOf(job: Job): JobNeeds {
  const { task } = job.problem;
  const first = "program" in job ? job.program.language : "typescript";
  const own = [...judgeKindOf(task).toolsOf(job.problem), ...toolsIn(job.problem)];
  const languages = [first, ...own.map(({ language }) => language)];
  return {
    support: kindOf(task).runs,
    environment: job.problem.manifest.environment,
    // A validator's own scripts are in none of our languages.
    languages: languages.map((language) => (language === "script" ? "typescript" : language)),
  };
}
