import type { SnippetTask } from "#core/kinds/snippet/task.ts";
import { isOverLimit } from "../../grading/endings.ts";
import type { JudgeKind } from "../../grading/kind.ts";

function unbuilt(): never {
  throw new Error("Snippets can't be judged yet");
}

export const SNIPPET_JUDGE: JudgeKind<SnippetTask> = {
  build: unbuilt,
  answer: unbuilt,
  generate: unbuilt,
  runnerFor: unbuilt,
  endsJudging: (_task, result) => isOverLimit(result),
  starterCode: () => "",
  toolsOf: () => [],
};
