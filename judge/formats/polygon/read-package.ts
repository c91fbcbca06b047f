import path from "node:path";
import { GroupTree } from "#core/judging/groups.ts";
import { distinctInputArgs } from "#core/kinds/stdio/input-args.ts";
import { STDIO_FLOORS, STDIO_LIMITS } from "#core/kinds/stdio/limits.ts";
import { samplesThatDiffer } from "#core/kinds/stdio/recipes.ts";
import type { PackagedProgram, Recipe, Recipes, StdioTask } from "#core/kinds/stdio/task.ts";
import type { Extras } from "#core/problems/extras.ts";
import type { Limits } from "#core/problems/manifest.ts";
import type { ProblemSource, Test } from "#core/problems/problem.ts";
import type { PackageFiles } from "../package-files.ts";
import { bytesAsText } from "../icpc/programs.ts";
import { outlineOf } from "../icpc/read-package.ts";
import { DESCRIPTOR, openPackage, required, type Package } from "./descriptor.ts";
import { arrange } from "./groups.ts";
import { readGraders, readSolutions } from "./solutions.ts";
import { readStatements } from "./statements.ts";
import { listTests, readTests } from "./test-data.ts";
import { readGenerator, readJudging, readValidators } from "./tools.ts";

/** Polygon sets no limit on output. */
const OUTPUT_KB = 64 * 1024;

/** What Polygon puts in every package for its own use, and what has a warning of its own. */
const NEEDS_NO_WORD =
  /^(statements|statement-sections|files|scripts|stresses)\/|^(tags|(doall|wipe)\.(sh|bat))$|\.(desc|exe)$|^(readme|licen[cs]e)(\.\w+)?$/i;

/** Other judges have a `problem.xml` too. Refuses a whole contest, whose tests would be mixed up. */
export async function isPolygonPackage(files: PackageFiles): Promise<boolean> {
  if (!files.has(DESCRIPTOR)) {
    if (files.under("problems").some((file) => file.endsWith(`/${DESCRIPTOR}`)))
      throw files.mistake("", "polygonContest");
    return false;
  }
  const text = await bytesAsText(files, DESCRIPTOR);
  return /<judging\b|<problem\b[^<>]*\bshort-name|^\s*$/.test(text.replaceAll("\0", ""));
}

/** Runs nothing: the tests that the package leaves out are made when the problem is built. */
export async function readPolygonPackage(
  files: PackageFiles,
  folder: string,
): Promise<ProblemSource> {
  const polygon = await openPackage(files, folder);
  const { descriptor } = polygon;
  const { givesPoints, ...judging } = await readJudging(polygon);
  const listed = listTests(polygon);
  const { parts, groups, isScored } = arrange(polygon, listed, givesPoints);
  const read = await readTests(polygon, parts, listed.length);
  const tests = read.map(({ test }) => test);
  const best = new GroupTree({ groups, tests }).bestScore();
  const { main, ...solutions } = await readSolutions(polygon, read, { givesPoints, best });
  const visible = tests.filter(({ visibility }) => visibility === "visible");
  const { titles, examples, ...statements } = await readStatements(polygon, visible.length);

  const unmade = read.flatMap(({ recipe }) => recipe ?? []);
  const samples = visible.map(({ name }, index) => ({ name, ...examples[index] }));
  const task: StdioTask = {
    kind: "stdio",
    format: "2025-09",
    ...judging,
    ...solutions,
    // For a test that is added later, which passes with any points.
    ...(givesPoints && { outputArgs: ["1"] }),
    inputValidators: await readValidators(polygon),
    inputArgs: distinctInputArgs(tests),
    included: await readGraders(polygon),
    samples: unmade.length > 0 ? samples : samplesThatDiffer(samples, tests),
    recipes: await readRecipes(polygon, unmade, main),
  };
  const attachments = await readMaterials(polygon);
  accountForLeftOver(polygon);
  const keywords = descriptor.tags.tag.map(({ value }) => value);
  const name = path.posix.basename(descriptor["short-name"] ?? "") || folder;
  return {
    ...outlineOf(name, titles, { keywords, limits: limitsOf(polygon, tests) }),
    ...statements,
    scoring: isScored ? { objective: "max", showsGroups: true, byValidator: false } : undefined,
    attachments,
    groups,
    task,
    tests,
  };
}

async function readRecipes(
  polygon: Package,
  tests: Recipe[],
  solution?: PackagedProgram,
): Promise<Recipes | undefined> {
  if (!tests[0]) return undefined;
  if (!solution)
    throw polygon.files.mistake(DESCRIPTOR, "mainSolutionMissing", { name: tests[0].name });
  const generators = [];
  for (const name of new Set(tests.flatMap(({ command }) => command?.generator ?? [])))
    generators.push([name, await readGenerator(polygon, name)] as const);
  return { solution, generators: Object.fromEntries(generators), tests };
}

function limitsOf({ files, testset }: Package, tests: Test[]): Limits {
  const asked = {
    timeMs: Math.ceil(testset["time-limit"]),
    memoryMb: Math.ceil(testset["memory-limit"] / 2 ** 20),
  };
  const timeMs = Math.max(asked.timeMs, STDIO_FLOORS.timeMs);
  const memoryMb = Math.max(asked.memoryMb, STDIO_FLOORS.memoryMb);
  if (timeMs > asked.timeMs || memoryMb > asked.memoryMb)
    files.warn("limitsRaised", { timeMs, memoryMb });
  const answersKb = tests.map((test) => Math.ceil((2 * (test.files?.answer.bytes ?? 0)) / 1024));
  return {
    timeMs,
    memoryMb,
    outputKb: Math.min(Math.max(OUTPUT_KB, ...answersKb), STDIO_LIMITS.outputKb),
  };
}

/** Only those that are published with the statement are for learners. */
async function readMaterials({ files, descriptor }: Package): Promise<Extras["attachments"]> {
  const kept = [];
  for (const { path: file, publish } of descriptor.materials.material) {
    if (publish?.split(/[;, ]+/).includes("with-statement"))
      kept.push([path.posix.basename(file), await files.keep(required(files, file))] as const);
    else files.warnOf(file, "filesIgnored");
  }
  return Object.fromEntries(kept);
}

function accountForLeftOver({ files, descriptor: { assets, judging }, testset }: Package): void {
  const programs = [assets.checker, assets.interactor, ...assets.solutions.solution];
  const named = new Set(
    programs.flatMap((one) => [one?.source.path, one?.binary?.path, one?.copy?.path]),
  );
  const skipped = judging.testset
    .filter((other) => other !== testset)
    .map((other) => other["input-path-pattern"].replace(/%.*/, ""));
  for (const file of files.unread()) {
    if (!NEEDS_NO_WORD.test(file) && !named.has(file) && !skipped.some((to) => file.startsWith(to)))
      files.warnOf(file, "filesIgnored", /^[^/]*/.exec(file)?.[0]);
  }
}
