import type { Counterexample, Grading } from "../judging/grading.ts";
import type { StrengthReport } from "../judging/strength.ts";
import type { VerdictChange } from "../judging/verdict-change.ts";
import type { Message } from "../messages/message.ts";
import type { Symptoms } from "../mistakes/symptoms.ts";
import type { CheckReport } from "../problems/findings.ts";
import type { ProblemSource } from "../problems/problem.ts";
import { storedFormat } from "./format.ts";
import { fromFormat1 } from "./problem-format-1.ts";

/** A draft, or a version. */
export const PROBLEM_FORMAT = storedFormat<ProblemSource>([fromFormat1]);
export const GRADING_FORMAT = storedFormat<Grading>();
export const COUNTEREXAMPLE_FORMAT = storedFormat<Counterexample>();
export const VERDICT_CHANGE_FORMAT = storedFormat<VerdictChange>();
export const MESSAGE_FORMAT = storedFormat<Message>();
export const SYMPTOMS_FORMAT = storedFormat<Symptoms>();
export const CHECK_REPORT_FORMAT = storedFormat<CheckReport>();
export const STRENGTH_REPORT_FORMAT = storedFormat<StrengthReport>();
