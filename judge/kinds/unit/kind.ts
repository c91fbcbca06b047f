import type { UnitTask } from "#core/kinds/unit/task.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";
import { languageWithId } from "../../languages/languages.ts";
import { buildUnit } from "./build.ts";
import { frameworkFor } from "./framework.ts";
import { runVisibleTest } from "./run-once.ts";
import { unitRunner } from "./runner.ts";

export const UNIT_JUDGE: JudgeKind<UnitTask> = {
  build: buildUnit,
  answer: refuseInputs,
  generate: refuseInputs,
  runnerFor: unitRunner,
  runOnce: runVisibleTest,
  endsJudging: (_task, result) => isOverLimit(result),
  objectionOf(task, language) {
    const framework = frameworkFor(task, language);
    return "key" in framework ? framework : undefined;
  },
  starterCode: (_task, language) => languageWithId(language).unitTests?.starterCode ?? "",
  toolsOf: () => [],
};

function refuseInputs(): Promise<never> {
  return Promise.reject(new Refusal("invalid", { key: "unit.noInputs" }));
}
