import type { Program } from "#core/judging/program.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { shapesOf } from "#core/problems/routines.ts";
import { takesCalls, type Signature } from "#core/problems/signature.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import { shaped } from "../../exec/sandbox/parameters.ts";
import type { CallSpec } from "../../exec/sandbox/protocol.ts";
import type { Callable } from "../../exec/sandbox/session.ts";
import { stepPlanOf } from "../../exec/sandbox/step-plan.ts";
import { checkedSource } from "../../grading/source.ts";
import { isCompiledLanguage, objectionOf, signatureIn } from "../../languages/languages.ts";
import type { FunctionProblem } from "./problem.ts";
import { bySteps } from "./steps/session.ts";

/** What JSON alone gives a script as it should have it. */
const PLAIN = ["boolean", "int", "long", "float", "string", "char", "array"];
/** Rows of nodes take up to eight times the room of their written form. */
const ROWS_FACTOR = 8;
const MAX_ROWS_KB = 32 * 1024;

/** A solution or the reference, which takes a test's input and returns its answer. */
export function openSolution(
  signature: Signature,
  program: Program,
  limits: Limits,
  open: (spec: CallSpec) => Callable,
): Callable {
  const { language } = program;
  const objection = objectionOf(language, signature);
  if (objection) throw new Refusal("invalid", objection);
  const own = signatureIn(language, signature);
  const source = checkedSource(program);
  const spec = {
    language,
    source,
    functionName: own.name,
    parameters: shaped(signature.parameters),
    signature: own,
    limits,
  };
  const isCompiled = isCompiledLanguage(language);
  if (!isCompiled && isPlain(signature)) return open(spec);

  const plan = stepPlanOf(own);
  const hasRows = Object.keys(plan.nodes).length > 0 || takesCalls(signature);
  const outputKb = hasRows ? Math.min(ROWS_FACTOR * limits.outputKb, MAX_ROWS_KB) : limits.outputKb;
  const session = open({ ...spec, steps: plan, limits: { ...limits, outputKb } });
  return bySteps(session, { signature, plan, isCompiled, maxChars: limits.outputKb * 1024 });
}

/** Among the problem's files. `open` gives it a sandbox. */
export function openSubmission(
  problem: FunctionProblem,
  program: Program,
  open: (spec: CallSpec) => Callable,
  limits = problem.manifest.limits,
): Callable {
  return openSolution(problem.task.signature, program, limits, (spec) =>
    open({ ...spec, ...surroundingsOf(problem) }),
  );
}

/** Whether a runner can simply call the function with its JSON, which is quicker. */
function isPlain(signature: Signature): boolean {
  if (signature.class !== undefined || signature.throws) return false;
  return shapesOf(signature).every(({ kind }) => PLAIN.includes(kind));
}
