import { signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { Task, TestSource } from "#core/problems/problem.ts";
import { checkTestList, inOrder } from "#core/problems/test-list.ts";
import { weightSchema } from "#core/problems/test-notes.ts";
import type { QuestionType } from "./question-types.ts";
import { unfit, type Case, type Question } from "./quiz.ts";

/** With this `precheck`, tests of this `testtype` are run by the Precheck button alone. */
const SELECTED = "3";
const PRECHECK_ONLY = "1";

/** A question none of whose tests runs any code is a whole program. */
export function readTests(
  question: Question,
  type: QuestionType,
  warnings: Message[],
): { task: Task; tests: TestSource[] } {
  const numbered = question.cases.map((one, index) => ({ ...one, name: `test-${index + 1}` }));
  const cases = numbered.filter(
    ({ testtype }) => question.precheck !== SELECTED || testtype !== PRECHECK_ONLY,
  );
  if (cases.length === 0) throw unfit("noTests");
  if (cases.length < numbered.length) {
    const params = { count: numbered.length - cases.length };
    warnings.push({ key: "moodle.precheckOnly", params });
  }
  const isSnippet = type.endsStatement ?? cases.some((one) => codeOf(one, type));
  const task: Task = isSnippet
    ? { kind: "snippet" }
    : { kind: "console", compare: { case: true, prompts: true, trailingSpaces: false } };

  const examples = new Set(cases.filter(({ useasexample }) => useasexample));
  const shown = cases.find(isShown);
  if (examples.size === 0 && shown) {
    examples.add(shown);
    warnings.push({ key: "moodle.exampleChosen", params: { name: shown.name } });
  }
  if (examples.size === 0) warnings.push({ key: "moodle.noExample" });
  const tests = cases.map((one): TestSource => {
    const { name, stdin, mark = 1 } = one;
    const given = isSnippet ? { code: codeOf(one, type), stdin } : { stdin };
    const checked = checkInput(given, signatureOf({ task }));
    if ("mistake" in checked) {
      const params = { key: name, reason: checked.mistake };
      throw new Refusal("invalid", { key: "judge.atKey", params });
    }
    if (!weightSchema.safeParse(mark).success)
      throw unfit("markTooLarge", { name, limit: Number(weightSchema.maxValue) });
    return {
      name,
      visibility: examples.has(one) ? "visible" : "hidden",
      input: checked.input,
      expected: JSON.stringify(withTabs(one.expected ?? one.output)),
      ...(mark !== 1 && { weight: mark }),
    };
  });
  checkTestList(tests);
  return { task, tests: inOrder(tests) };
}

/** Whether Moodle shows it to every learner, after they have answered. */
function isShown({ display, hidden }: Case): boolean {
  return display ? display === "SHOW" : !hidden;
}

function codeOf({ testcode, extra }: Case, type: QuestionType): string {
  if (!type.runsCode || (!type.endsStatement && isOnlyComments(testcode))) return "";
  return [type.runsExtra ? extra : "", testcode]
    .map((code) => code.trimEnd())
    .filter(Boolean)
    .map((code) => (type.endsStatement ? ended(code) : code))
    .join("\n");
}

/** Authors label the tests of a whole program with them. */
function isOnlyComments(code: string): boolean {
  return code.split("\n").every((line) => /^\s*(#|\/\/|$)/.test(line));
}

/** CodeRunner takes `\t` for a tab too. Beside quotes it is more likely a string that was printed. */
function withTabs(expected: string): string {
  return expected.replace(/.+/g, (line) =>
    /['"]/.test(line) ? line : line.replaceAll("\\t", "\t"),
  );
}

/** A closing brace may end a block or a value, and a spare semicolon harms neither. */
function ended(code: string): string {
  return code.endsWith(";") ? code : `${code};`;
}
