/** Marks and completions for a learner's code. It is loaded after the editor. */
import type { Problem } from "#core/api/problems.ts";
import { syntaxOf } from "#core/judging/program.ts";
import type { Locale } from "#core/locales.ts";
import { nodeKindsOf, routinesOf } from "#core/problems/routines.ts";
import { NODES } from "#core/types/shape.ts";
import { viewOf } from "../../kinds/kinds.ts";
import { Linter } from "./linter.ts";
import type { Assisted, Mark } from "./marks.ts";

interface Setting {
  problem: Problem;
  language: string;
  locale: Locale;
  onMarks: (marks: Mark[]) => void;
}

export interface Assistant {
  read(source: string): void;
  stop(): void;
}

export function assist(
  editor: Assisted,
  { problem, language, locale, onMarks }: Setting,
): Assistant {
  const starter = problem.languages.find(({ id }) => id === language)?.starterCode ?? "";
  const { implementsSignature } = viewOf(problem);
  if (implementsSignature) editor.completeNames(signatureNames(problem, starter));

  const supplied = implementsSignature
    ? nodeKindsOf(problem.signature).map((kind) => NODES[kind].className)
    : undefined;
  const lints = syntaxOf(language) === "python" && !savesData();
  const linter = new Linter((marks) => {
    editor.markMistakes(marks);
    onMarks(marks);
  });
  return {
    read(source) {
      // The linter is a download of 4 MB, which someone who only reads the problem is spared.
      if (lints) linter.check(source === starter ? undefined : { source, locale, supplied });
    },
    stop: () => linter.stop(),
  };
}

/** As the starter code spells them, where it has them: `isValid` may be `is_valid`. */
function signatureNames({ signature }: Problem, starter: string): string[] {
  const plain = (name: string): string => name.replaceAll("_", "").toLowerCase();
  const words = [...new Set(starter.match(/\w+/g))];
  const names = routinesOf(signature).flatMap(({ name, parameters }) => [
    name,
    ...parameters.filter(({ cycleOf }) => cycleOf === undefined).map((one) => one.name),
  ]);
  const spelt = (name: string): string =>
    words.includes(name) ? name : (words.find((word) => plain(word) === plain(name)) ?? name);
  return [...new Set(names.map(spelt))];
}

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}
