/** What `problem.xml` says. Whatever the schema doesn't name is warned of. */
import { z } from "zod";
import { STDIO_LIMITS } from "#core/kinds/stdio/limits.ts";
import { MAX_TESTS } from "#core/problems/problem.ts";
import { parseXmlFile } from "../../files/xml-file.ts";
import type { PackageFiles } from "../package-files.ts";

export const DESCRIPTOR = "problem.xml";
const MAX_KB = 2048;
const MAX_PROGRAMS = 200;

/** The elements that may come several times. */
const LISTED =
  `name statement tutorial testset test group dependency file executable validator solution
  extra-tag asset tag material property stress`.split(/\s+/);

/** For what only Polygon itself needs. */
const unused = z.unknown().optional();
const text = z.string().trim();
const number = text.min(1).pipe(z.coerce.number({ error: "Expected a number" }));
const points = number.pipe(z.number().min(0).max(1e9)).optional();
const location = text.min(1).overwrite((given) => given.replaceAll("\\", "/").replace(/^\.\//, ""));
const pattern = location.regex(/%(0\d)?d/, "Expected a pattern such as tests/%02d");

function list<Item extends z.ZodType>(
  item: Item,
  most = MAX_PROGRAMS,
): z.ZodDefault<z.ZodArray<Item>> {
  return z.array(item).max(most).default([]);
}

const file = z.object({ path: location, type: text.optional() });
const program = z.object({ source: file, binary: file.optional(), copy: file.optional() });
const tested = program.extend({
  testset: list(z.looseObject({ "test-count": number.default(0) })),
});
const prose = file.extend({ language: text, charset: text.optional(), mathjax: unused });

const test = z.object({
  method: z.enum(["manual", "generated"]).optional(),
  cmd: text.max(2000).optional(),
  "from-file": text.optional(),
  sample: z.stringbool().optional(),
  group: text.optional(),
  points,
  description: unused,
});

const group = z.object({
  name: text,
  points,
  "points-policy": z.enum(["each-test", "complete-group"]).optional(),
  "feedback-policy": text.optional(),
  dependencies: z.object({ dependency: list(z.object({ group: text }), MAX_TESTS) }).prefault({}),
});

const testset = z.object({
  name: text.default("tests"),
  "time-limit": number.pipe(z.number().positive().max(STDIO_LIMITS.timeMs)),
  "memory-limit": number.pipe(
    z
      .number()
      .positive()
      .max(STDIO_LIMITS.memoryMb * 2 ** 20),
  ),
  "test-count": number.pipe(z.int().min(0).max(MAX_TESTS)).optional(),
  "input-path-pattern": pattern,
  "answer-path-pattern": pattern.optional(),
  tests: z.object({ test: list(test, MAX_TESTS) }).prefault({}),
  groups: z.object({ group: list(group, MAX_TESTS) }).prefault({}),
});

const resource = file.extend({
  "for-types": text.optional(),
  main: unused,
  stages: unused,
  assets: z.object({ asset: list(z.object({ name: text })) }).prefault({}),
});

const extraTag = z.object({ tag: text, group: text.optional(), testset: text.optional() });
const solution = program.extend({
  tag: text,
  note: unused,
  "extra-tags": z.object({ "extra-tag": list(extraTag) }).prefault({}),
});

const schema = z.object({
  "short-name": text.optional(),
  revision: unused,
  url: unused,
  names: z.object({ name: list(z.object({ language: text, value: text })) }).prefault({}),
  statements: z.object({ statement: list(prose), "latex-pdf-mode": unused }).prefault({}),
  tutorials: z.object({ tutorial: list(prose) }).prefault({}),
  judging: z.object({
    "cpu-name": unused,
    "cpu-speed": unused,
    "input-file": text.default(""),
    "output-file": text.default(""),
    "run-count": number.default(1),
    "treat-points-from-checker-as-percent": z.stringbool().default(false),
    testset: z.tuple([testset], testset),
  }),
  files: z
    .object({
      resources: z.object({ file: list(resource) }).prefault({}),
      executables: z.object({ executable: list(program) }).prefault({}),
    })
    .prefault({}),
  assets: z
    .object({
      checker: tested.extend({ name: text.optional(), type: text.optional() }).optional(),
      interactor: program.extend({ runs: unused }).optional(),
      scorer: unused,
      validator: list(tested),
      validators: z.object({ validator: list(tested) }).prefault({}),
      solutions: z.object({ solution: list(solution) }).prefault({}),
    })
    .prefault({}),
  materials: z
    .object({ material: list(z.object({ path: location, publish: text.optional() })) })
    .prefault({}),
  properties: z.object({ property: list(z.object({ name: text, value: text })) }).prefault({}),
  stresses: z.looseObject({ "stress-count": number.default(0) }).prefault({}),
  tags: z.object({ tag: list(z.object({ value: text })) }).prefault({}),
});

type Descriptor = z.infer<typeof schema>;
export type Testset = z.infer<typeof testset>;
export type TypedFile = z.infer<typeof file>;
export type Prose = z.infer<typeof prose>;

export interface Package {
  files: PackageFiles;
  descriptor: Descriptor;
  /** The one that is judged. */
  testset: Testset;
}

/** Refuses what would change how a solution must be written, and warns of the rest. */
export async function openPackage(files: PackageFiles, folder: string): Promise<Package> {
  const xml = await files.text(DESCRIPTOR, MAX_KB);
  const { data: descriptor, unknown } = parseXmlFile(
    `${folder}/${DESCRIPTOR}`,
    xml,
    schema,
    LISTED,
  );
  const { judging, assets, properties, stresses } = descriptor;

  const stream = [judging["input-file"], judging["output-file"]].find(
    (name) => !/^(stdin|stdout|)$/.test(name),
  );
  if (stream) throw files.mistake(DESCRIPTOR, "namedStream", { name: stream });
  const settings = properties.property.filter(
    ({ name, value }) => name !== "tests-wellformed" && value !== "false",
  );
  const feature = [
    judging["run-count"] > 1 && `run-count="${judging["run-count"]}"`,
    assets.scorer !== undefined && "<scorer>",
    (assets.checker?.type ?? "testlib") !== "testlib" &&
      `<checker type="${assets.checker?.type ?? ""}">`,
    settings.find(({ name }) => /output-?only/i.test(name))?.name,
  ].find(Boolean);
  if (feature) throw files.mistake(DESCRIPTOR, "unsupported", { feature });

  const judged = judging.testset.find(({ name }) => name === "tests") ?? judging.testset[0];
  for (const { name } of judging.testset.filter((one) => one !== judged))
    files.warn("testsetSkipped", { name, judged: judged.name });
  const hasTests = (tool?: z.infer<typeof tested>): boolean =>
    tool?.testset.some((one) => one["test-count"] > 0) ?? false;
  const ignored = [
    ...unknown,
    ...settings.map(({ name }) => `<property name="${name}">`),
    hasTests(assets.checker) && "checker/testset",
    [...assets.validator, ...assets.validators.validator].some(hasTests) && "validator/testset",
    stresses["stress-count"] > 0 && "stresses",
    judged.groups.group.some((one) => one["feedback-policy"] === "none") &&
      'feedback-policy="none"',
  ];
  for (const subject of ignored) if (subject) files.warnOf(DESCRIPTOR, "settingIgnored", subject);
  return { files, descriptor, testset: judged };
}

/** For a file that the descriptor names. */
export function required(files: PackageFiles, named: string): string {
  if (files.has(named)) return named;
  throw files.mistake(DESCRIPTOR, "fileMissing", { file: named });
}
