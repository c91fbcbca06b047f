import { languagesIn, offersLanguage } from "#core/kinds/kinds.ts";
import { isStdio } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemSource, ProblemVersion } from "#core/problems/problem.ts";
import {
  KNOWN_LANGUAGES,
  PackageCheck,
  readProblem,
  readProgramFile,
  temporaryFileStore,
  type Judge,
} from "#judge";
import { problemFolder } from "./problem-folder.ts";
import { showProgress } from "./progress.ts";
import { asJson, asText } from "./report-judged.ts";
import { startOwnJudge } from "./start-own-judge.ts";
import { inWords } from "./text.ts";

/** Prints each file's verdict, and says whether all were accepted. */
export async function judgeFiles(name: string, files: string[], json: boolean): Promise<boolean> {
  await using store = temporaryFileStore();
  const { source, warnings, extent } = await readProblem(problemFolder(name), store);
  // What was left out beside bare tests may change a verdict. Most of a package's warnings can't.
  if (extent?.form === "tests") warn(warnings);
  const programs = await Promise.all(
    files.map(async (file) => ({ file, ...(await readProgramFile(file)) })),
  );
  // A package's own submissions may be in any language.
  if (!isStdio(source)) for (const { language } of programs) requireOffered(source, language);
  const only = [...languagesIn(source), ...programs.map(({ language }) => language)];
  await using judge = await startOwnJudge({ only, files: store });
  const problem = await withTimeLimit(judge, await judge.build(source));

  let allAccepted = true;
  for (const { file, ...program } of programs) {
    const grading = await judge.grade(problem, program, { locatesFailure: true });
    const mistaken = grading.verdict === "wrong_answer" || grading.verdict === "runtime_error";
    const counterexample = mistaken ? await judge.findCounterexample(problem, program) : undefined;
    const judged = { file, program, grading, counterexample };
    console.log(json ? asJson(judged, problem) : asText(judged, problem));
    allAccepted &&= grading.verdict === "accepted";
  }
  return allAccepted;
}

function requireOffered(problem: ProblemSource, language: string): void {
  if (offersLanguage(problem, language)) return;
  const choices = KNOWN_LANGUAGES.map(({ id }) => id).filter((id) => offersLanguage(problem, id));
  const params = { language, choices: choices.join(", ") };
  throw new Refusal("invalid", { key: "errors.languageNotForProblem", params });
}

async function withTimeLimit(judge: Judge, problem: ProblemVersion): Promise<ProblemVersion> {
  if (!isStdio(problem)) return problem;
  const check = new PackageCheck(judge, problem, { onProgress: showProgress });
  await check.settleTimeLimit();
  warn(check.warnings);
  return check.version;
}

function warn(warnings: Message[]): void {
  for (const warning of warnings) console.error(`Warning: ${inWords(warning)}`);
}
