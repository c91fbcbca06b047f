import { readFileSync } from "node:fs";
import type ivm from "isolated-vm";
import type { CallSpec, Ending, UnitSpec } from "../../../sandbox/protocol.ts";
import type { Found, Ran, UnitRequest } from "../../../sandbox/unit-tests.ts";
import { OUT_OF_MEMORY, type Driver } from "../program.ts";
import { JEST_FILE } from "../runner-files.ts";
import { mentionsFs, suppliesFor } from "../supplies.ts";
import { MODULE_FILE } from "../transpile.ts";
import { failureOf, placeIn, type Texts } from "./failures.ts";
import { compileFile, compileSolution } from "./modules.ts";
import type { Conclusion, TestPlan, Resume } from "./plan.ts";

let framework: { source: string; cachedData?: ivm.ExternalCopy<ArrayBuffer> } | undefined;

/** V8's cache holds the functions that have run by the time it is made, so the bundle runs first. */
function prepareFramework(isolate: ivm.Isolate): NonNullable<typeof framework> {
  const source = readFileSync(JEST_FILE, "utf8");
  const compile = (produceCachedData: boolean): ivm.Script & ivm.CachedDataResult =>
    isolate.compileScriptSync(source, { filename: "harness", produceCachedData });
  const context = isolate.createContextSync();
  compile(false).runSync(context);
  context.release();
  return { source, cachedData: compile(true).cachedData };
}

/** No program may have entered the isolate yet, as what is prepared in it serves later ones. */
function compileFramework(isolate: ivm.Isolate): ivm.Script {
  const { source, cachedData } = (framework ??= prepareFramework(isolate));
  return isolate.compileScriptSync(source, { filename: "harness", cachedData });
}

/** Serves each `UnitRequest` with Jest's `describe`, `test` and `expect`. */
export function jestDriver(
  spec: CallSpec,
  { module, files }: UnitSpec,
  code: string,
  keptOutputChars: number,
): Driver {
  const given = Object.entries(spec.givenFiles ?? {}).filter(([name]) => MODULE_FILE.test(name));
  const modules = [...given, ...Object.entries(files)];
  const allCode = [code, ...modules.map(([, source]) => source)].join("\n");
  // The framework loads modules itself, so the files are wanted only for `fs`.
  const supplies = suppliesFor(allCode, mentionsFs(allCode) ? (spec.givenFiles ?? {}) : undefined);
  const settings = {
    module,
    given: given.map(([name]) => name).filter((name) => !Object.hasOwn(files, name)),
    maxChars: spec.limits.outputKb * 1024,
    keptOutputChars,
  };

  return {
    compile: (isolate) => [
      compileSolution(isolate, code),
      ...modules.map(([name, source]) => compileFile(isolate, name, source)),
      ...(supplies ? [isolate.compileScriptSync(supplies, { filename: "harness" })] : []),
      compileFramework(isolate),
    ],

    async perform({ context }, scripts, input) {
      // The token stays out here.
      const { token, ...request } = JSON.parse(input) as UnitRequest & { token?: string };
      const plan: TestPlan = { ...settings, ...request };
      for (const script of scripts.slice(0, -1)) script.runSync(context);
      const turn = scripts.at(-1)?.runSync(context, { reference: true }) as ivm.Reference<Resume>;
      let report = await turn.apply(undefined, [JSON.stringify(plan)]);
      while (!report) report = await turn.apply();
      turn.release();
      const { conclusion, output } = JSON.parse(report) as {
        conclusion: Conclusion;
        output: string;
      };
      return { ending: endingOf(conclusion, { solution: spec.source, files }, token), output };
    },
  };
}

function endingOf(conclusion: Conclusion, texts: Texts, token = ""): Ending {
  const returned = (answer: Found | Ran): Ending => ({
    kind: "returned",
    json: JSON.stringify(answer),
  });
  switch (conclusion.kind) {
    case "passed":
      return returned({ passed: token });
    case "listed":
      return returned({
        tests: conclusion.tests.map(({ name, stack }) => ({
          name,
          line: placeIn(stack, texts.files)?.line,
        })),
      });
    case "assertion":
    case "error":
      if (OUT_OF_MEMORY.test(conclusion.text)) return { kind: "memory" };
      return returned({ failure: failureOf(conclusion, texts) });
    default:
      return { kind: conclusion.kind };
  }
}
