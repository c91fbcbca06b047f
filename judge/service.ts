import { InstalledLanguages } from "./backends/installed-languages.ts";
import { Sandboxes } from "./backends/sandboxes.ts";
import { objectionToEnvironment } from "./environments.ts";
import { temporaryFileStore } from "./files/file-store.ts";
import { objectionToRules } from "./grading/rules/check.ts";
import { jobMethods } from "./job-methods.ts";
import type { Judge, JudgeOptions } from "./judge.ts";
import { judgeKindOf } from "./kinds/kinds.ts";
import { performerWith } from "./perform.ts";

/** Resolves once every language has been tested, and its sandboxes are waiting. */
export async function startJudge(options: JudgeOptions): Promise<Judge> {
  const sandboxes = new Sandboxes(options.slots);
  const installed = new InstalledLanguages();
  const named = Object.entries(options.environments ?? {});
  const [environments] = await Promise.all([
    Promise.all(named.map(([name, folder]) => sandboxes.openEnvironment(name, folder))),
    installed.open(sandboxes, options),
  ]);
  if (!options.only) await sandboxes.warm();

  const ownFiles = temporaryFileStore();
  const files = options.files ?? ownFiles;
  const perform = performerWith({ sandboxes, files }, environments);
  return {
    ...jobMethods(perform),
    perform,
    languages: installed.languages,
    absentLanguages: installed.absent,
    environments,
    languagesFor: (support) => installed.for(support),
    starterCode: (language, task) => judgeKindOf(task).starterCode(task, language),
    objectionOf: (language, task, manifest) =>
      judgeKindOf(task).objectionOf?.(task, language) ??
      objectionToRules(language, manifest?.rules) ??
      objectionToEnvironment(language, manifest?.environment),
    files,
    [Symbol.asyncDispose]: async () => {
      await sandboxes[Symbol.asyncDispose]();
      await ownFiles[Symbol.asyncDispose]();
    },
  };
}
