import { z } from "zod";
import { errorAtLine } from "#core/judging/grading.ts";
import { signatureOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { generatePlain } from "#core/problems/plain-generator.ts";
import { shrinkPlain } from "#core/problems/plain-shrinker.ts";
import type { Task } from "#core/problems/problem.ts";
import { surroundingsOf } from "#core/problems/surroundings.ts";
import { toolOf } from "#core/problems/tools.ts";
import { parseJson, stringifyJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import type { Sandboxes } from "../backends/sandboxes.ts";
import { shaped } from "../exec/sandbox/parameters.ts";
import type { CallSpec, Ending, Parameter } from "../exec/sandbox/protocol.ts";
import { Uncompilable, type Callable } from "../exec/sandbox/session.ts";
import { describeFailure } from "../grading/endings.ts";
import type { Seed } from "../grading/kind.ts";
import { ToolFailure, type Role } from "../grading/tool-failure.ts";
import type { TestlessProblem } from "./oracle.ts";
import { SEEDED_GENERATORS } from "./seeded-generators.ts";

const TOOL_LIMITS: Limits = { timeMs: 10_000, memoryMb: 512, outputKb: 16_384 };

const paramsSchema = z.record(
  z.string(),
  z.union([z.string(), z.number(), z.boolean().transform(String), z.bigint().transform(String)]),
);
export const complaintSchema = z
  .union([
    z.string().transform((key) => ({ key })),
    z.object({ key: z.string(), params: paramsSchema.optional() }),
  ])
  .transform((complaint): Message => ({ ...complaint, key: `problem.${complaint.key}` }))
  .nullish()
  .transform((complaint) => complaint ?? undefined);

/** Runs a problem's validator and generator. Inputs and answers are canonical JSON. Throws ToolFailure. */
export class Tools<Own extends Task = Task> {
  private readonly sandboxes: Sandboxes;
  protected readonly problem: TestlessProblem<Own>;
  protected readonly input: Parameter;

  constructor(sandboxes: Sandboxes, problem: TestlessProblem<Own>) {
    const fields = shaped(signatureOf(problem).parameters);
    this.sandboxes = sandboxes;
    this.problem = problem;
    this.input = { name: "input", shape: { kind: "record", fields } };
  }

  /** For each input, the constraint that it breaks, if any. */
  validate(inputs: string[]): Promise<(Message | undefined)[]> {
    const calls = inputs.map((input) => `{"input":${input}}`);
    return this.callTool("validator", "validate", [this.input], calls, complaintSchema);
  }

  /** Would-be inputs, not yet checked. */
  generate(requests: Seed[]): Promise<unknown[]> {
    const generator = toolOf(this.problem, "generator");
    if (!generator) {
      return Promise.resolve(
        requests.map(({ seed, size }) => generatePlain(signatureOf(this.problem), seed, size)),
      );
    }
    const parameters: Parameter[] = [
      { name: "seed", shape: { kind: "int" } },
      { name: "size", shape: { kind: "float" } },
    ];
    const calls = requests.map(stringifyJson);
    const { functionName } = SEEDED_GENERATORS[generator.language];
    return this.callTool("generator", functionName, parameters, calls, z.unknown());
  }

  /** An input's smaller neighbours, not yet checked. */
  async shrink(
    input: string,
    plainly = (given: Input): Input[] => shrinkPlain(signatureOf(this.problem), given),
  ): Promise<unknown[]> {
    const { generator } = this.problem;
    if (!/\bshrink\b/.test(generator ?? "")) return plainly(parseJson(input) as Input);
    const calls = [`{"input":${input}}`];
    const schema = z.array(z.unknown());
    return (await this.callTool("generator", "shrink", [this.input], calls, schema)).flat();
  }

  /** No results if the problem lacks that tool. */
  protected async callTool<Result>(
    role: Exclude<Role, "reference">,
    functionName: string,
    parameters: Parameter[],
    calls: string[],
    schema: z.ZodType<Result>,
  ): Promise<Result[]> {
    const tool = toolOf(this.problem, role);
    if (!tool) return [];
    const { language } = tool;
    const source = tool.source + (role === "generator" ? SEEDED_GENERATORS[language].code : "");
    const limits = TOOL_LIMITS;
    const spec = { language, source, functionName, parameters, limits };
    return this.callEach(
      role,
      () => this.open(role, { ...spec, sharedState: true }),
      calls,
      (ending, index) => {
        if (ending.kind !== "returned" && ending.kind !== "nothing") {
          const { message } = describeFailure(ending, { limits, functionName, returns: "JSON" });
          throw new ToolFailure(role, withError(message, ending), index);
        }
        const result = schema.safeParse("json" in ending ? parseJson(ending.json) : undefined);
        if (result.success) return result.data;
        const shown = "json" in ending ? ending.json.slice(0, 200) : "undefined";
        throw new ToolFailure(role, { key: "judge.toolResult", params: { result: shown } }, index);
      },
    );
  }

  protected open(role: Role, spec: CallSpec): Callable {
    const id = `${this.problem.hash} ${role} ${spec.functionName}`;
    return this.sandboxes.forProblem(id, { ...spec, ...surroundingsOf(this.problem) });
  }

  protected async callEach<Result>(
    role: Role,
    open: () => Callable,
    calls: string[],
    read: (ending: Ending, index: number) => Result,
  ): Promise<Result[]> {
    const results: Result[] = [];
    if (calls.length === 0) return results;
    using session = open();
    try {
      for await (const { ending } of session.run(calls)) results.push(read(ending, results.length));
    } catch (error) {
      if (!(error instanceof Uncompilable)) throw error;
      const reason = error.reason ?? { key: "judge.compilerGaveUp" };
      throw new ToolFailure(role, error.error ? errorAtLine(error.error) : reason);
    }
    return results;
  }
}

/** An author is told the error itself, where there is one. */
export function withError(message: Message, ending: Ending): Message {
  return ending.kind === "threw" ? errorAtLine(ending.error) : message;
}
