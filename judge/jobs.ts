/** All the work that runs programs. A job is plain data, and is the same in this process or on a worker. */
import { z } from "zod";
import type { Counterexample, Grading } from "#core/judging/grading.ts";
import type { TerminalOutput } from "#core/judging/terminal.ts";
import { KIND_NAMES } from "#core/kinds/kinds.ts";
import type { PackagedProgram, StdioVersion } from "#core/kinds/stdio/task.ts";
import type { ProblemSource, ProblemVersion, Test } from "#core/problems/problem.ts";
import type { StoredFile } from "#core/problems/stored-file.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import type { RecordedRun } from "#core/tracing/recorded-run.ts";
import type { Ruling } from "./kinds/stdio/validation.ts";

/** Problems, tests and gradings were checked when they were made. Here their outline is enough. */
function outlined<Whole>(outline: z.ZodRawShape): z.ZodType<Whole> {
  const schema = z.object(outline);
  return z.custom<Whole>((value) => schema.safeParse(value).success);
}

const source = outlined<ProblemSource>({
  slug: z.string(),
  task: z.object({ kind: z.enum(KIND_NAMES) }),
});
const version = outlined<ProblemVersion>({ slug: z.string(), hash: z.string() });
const program = z.object({ language: z.string(), source: z.string() });
const packaged = outlined<PackagedProgram>({ language: z.string(), files: z.object({}) });

export const jobSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("build"), problem: source }),
  z.object({ type: z.literal("answer"), problem: version, inputs: z.array(z.unknown()) }),
  z.object({
    type: z.literal("generate"),
    problem: source,
    requests: z.array(z.object({ seed: z.number(), size: z.number() })),
  }),
  z.object({
    type: z.literal("validate"),
    problem: version as z.ZodType<StdioVersion>,
    program: packaged,
    tests: z.array(outlined<TestFiles>({ input: z.object({}) })),
  }),
  z.object({
    type: z.literal("validateOutput"),
    problem: version as z.ZodType<StdioVersion>,
    test: outlined<TestFiles>({ input: z.object({}) }),
    output: outlined<StoredFile>({ sha256: z.string() }),
  }),
  z.object({
    type: z.literal("grade"),
    problem: version,
    program: z.union([program, packaged]),
    tests: z.array(outlined<Test>({ name: z.string(), input: z.string() })).optional(),
    exhaustive: z.boolean().optional(),
    locatesFailure: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("regrade"),
    problem: version,
    program,
    formerProblem: version,
    formerGrading: outlined<Grading>({ verdict: z.string() }),
  }),
  z.object({
    type: z.literal("replay"),
    problem: version,
    program,
    typed: z.object({ stdin: z.string(), inputEnded: z.boolean(), seed: z.int() }),
  }),
  z.object({ type: z.literal("trace"), problem: version, program, input: z.unknown() }),
  z.object({
    type: z.literal("search"),
    problem: version,
    program,
    audience: z.enum(["learner", "author"]),
  }),
]);

export type Job = z.infer<typeof jobSchema>;
export type JobType = Job["type"];
export type JobOf<Type extends JobType> = Job & { type: Type };

export interface JobResults {
  build: ProblemVersion;
  answer: Test[];
  generate: string[];
  validate: (string | undefined)[];
  validateOutput: Ruling;
  grade: Grading;
  regrade: Grading;
  replay: TerminalOutput;
  trace: RecordedRun;
  search: Counterexample | undefined;
}

/** What a job tells while it runs. A report may be dropped, so each stands alone. */
export interface JobProgress {
  testsDone: number;
}

export type Perform = <Type extends JobType>(
  job: JobOf<Type>,
  onProgress?: (progress: JobProgress) => void,
) => Promise<JobResults[Type]>;
