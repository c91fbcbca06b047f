import { holds } from "#core/types/shape.ts";
import type { CallSpec } from "../../sandbox/protocol.ts";
import type { CallPlan } from "./guest/harness.ts";
import { OUT_OF_MEMORY, type Driver, type Report } from "./program.ts";
import { compile, placeError } from "./source.ts";

/** Calls the program's function with each input. */
export function callDriver(spec: CallSpec, code: string, keptOutputChars: number): Driver {
  const { functionName, parameters, steps, limits } = spec;
  const hasLongs = [
    ...parameters.map(({ shape }) => shape),
    ...(steps?.routines.flatMap((one) => one.parameters) ?? []),
  ].some((shape) => holds(shape, "long", "json"));
  const plan = JSON.stringify({
    functionName,
    names: parameters.map(({ name }) => name),
    shapes: hasLongs ? parameters.map(({ shape }) => shape) : undefined,
    steps,
    maxChars: limits.outputKb * 1024,
    keptOutputChars,
  } satisfies CallPlan);

  return {
    compile: (isolate) => compile(isolate, code, spec),
    async perform({ context, harness }, scripts, input) {
      for (const script of scripts) script.runIgnored(context);
      const report = readReport(await harness.apply(undefined, [plan, input]));
      // By now the microtasks have drained, and there are no timers: nothing more can happen.
      return report.ending.kind === "unsettled" ? readReport(await harness.apply()) : report;
    },
  };
}

function readReport(json: unknown): Report {
  const { ending, output } = JSON.parse(String(json)) as Report;
  if (ending.kind !== "threw") return { ending, output };
  const { text, trace = "" } = ending.error;
  if (OUT_OF_MEMORY.test(text)) return { ending: { kind: "memory" }, output };
  return { ending: { kind: "threw", error: placeError(text, trace) }, output };
}
