import { z } from "zod";
import { matchesGlob } from "#core/kinds/stdio/labels.ts";
import {
  CASE_RESULTS,
  type Expectation,
  type LabelledSubmission,
  type StdioTask,
} from "#core/kinds/stdio/task.ts";
import { MAX_TESTS } from "#core/problems/problem.ts";
import { shortened } from "#core/problems/test-list.ts";
import { domjudgeLabel } from "./domjudge-labels.ts";
import { flag } from "./metadata.ts";
import type { PackageFiles } from "../package-files.ts";
import { readProgram, type Source } from "./programs.ts";

const SETTINGS_FILE = "submissions/submissions.yaml";

export const LABELS: Record<string, Expectation | undefined> = {
  accepted: { permitted: ["AC"] },
  wrong_answer: { permitted: ["AC", "WA"], required: ["WA"] },
  time_limit_exceeded: { permitted: ["AC", "TLE"], required: ["TLE"] },
  run_time_error: { permitted: ["AC", "RTE"], required: ["RTE"] },
  rejected: { required: ["WA", "TLE", "RTE"] },
  brute_force: { permitted: ["AC", "TLE", "RTE"], required: ["TLE", "RTE"] },
  partially_accepted: { required: ["AC"] },
};

const LEGACY_LABELS: typeof LABELS = {
  ...LABELS,
  time_limit_exceeded: { permitted: ["AC", "WA", "TLE"], required: ["TLE"] },
  run_time_error: { required: ["RTE"] },
};

/** What it means for a submission to bound the time limit. */
const BOUNDS: Record<"lower" | "upper", Expectation> = {
  lower: { permitted: ["AC", "WA", "RTE"] },
  upper: { required: ["TLE"] },
};

const ruleSchema = z
  .object({
    permitted: z.array(z.enum(CASE_RESULTS)),
    required: z.array(z.enum(CASE_RESULTS)),
    score: z.union([
      z.number().transform((score): [number, number] => [score, score]),
      z.tuple([z.number(), z.number()]),
    ]),
    message: z.string(),
    use_for_time_limit: z.union([z.enum(["lower", "upper"]), flag]),
  })
  .partial();
type Rule = z.infer<typeof ruleSchema> & Pick<Expectation, "tests">;

const entrySchema = ruleSchema
  .extend({
    language: z.string().optional(),
    entrypoint: z.string().optional(),
    authors: z.unknown().optional(),
  })
  .loose();
type Entry = z.infer<typeof entrySchema>;
type Entries = [glob: string, entry: Entry | null][];

export async function readSubmissions(
  source: Source,
  format: StdioTask["format"],
  testNames: string[],
): Promise<Pick<StdioTask, "submissions" | "unjudged">> {
  const { files } = source;
  const file = await files.yaml(SETTINGS_FILE);
  const entries = Object.entries(
    file.parse(z.record(z.string().max(200), entrySchema.nullable()).default({})),
  );
  const tooWide = [...entries, ...otherKeys(entries)].find(([glob]) => isTooWide(glob));
  if (tooWide)
    throw files.mistake(SETTINGS_FILE, "unsupported", { feature: shortened(tooWide[0], 64) });
  const names = files
    .namesIn("submissions")
    .flatMap((folder) => files.namesIn(`submissions/${folder}`).map((name) => `${folder}/${name}`));
  warnOfIdleEntries(files, entries, names, testNames);

  const submissions: LabelledSubmission[] = [];
  const unjudged: StdioTask["unjudged"] = [];
  for (const name of names) {
    const [path, folder] = [`submissions/${name}`, name.slice(0, name.indexOf("/"))];
    const label = folder.replace(/^runtime_error$/, "run_time_error");
    const matching = entries.filter(([glob]) => matchesGlob(glob, name));
    const settings = Object.assign({}, ...matching.map(([, entry]) => entry)) as Entry;
    const program = await readProgram(source, path, { code: settings.language });
    if ("foreign" in program) {
      unjudged.push({ path, label });
      files.warn("submissionForeign", { ...program });
      continue;
    }
    const usual = new Map(Object.entries(format === "legacy" ? LEGACY_LABELS : LABELS)).get(label);
    const rules = rulesOf(usual, folder, matching);
    const use = settings.use_for_time_limit;
    const mayBeTimed =
      use !== false && (format !== "legacy" || label === "accepted" || use === "lower");
    const stated = await domjudgeLabel(source, path, folder);
    const submission = {
      ...program,
      entry: settings.entrypoint,
      label,
      expectations: rules.flatMap(expectationsOf),
      ...timingOf(mayBeTimed && !stated ? rules : [], source),
      ...stated,
    };
    if (submission.expectations.length > 0) submissions.push(submission);
    else {
      unjudged.push({ path, label });
      files.warn("submissionUnlabelled", { path });
    }
  }
  return { submissions, unjudged };
}

/** Every way of choosing among its braces is tried, so each pair at least doubles the work. */
function isTooWide(glob: string): boolean {
  const choices = glob
    .split("{")
    .slice(1)
    .map((part) => Math.max(2, part.split(",").length));
  return choices.reduce((product, count) => product * count, 1) > MAX_TESTS;
}

/** A folder's bare name overrides what is usual for it. Any other pattern adds to that. */
function rulesOf(usual: Expectation | undefined, folder: string, entries: Entries): Rule[] {
  const own = entries.find(([glob]) => glob === folder)?.[1];
  const added = entries
    .filter(([glob]) => glob !== folder)
    .map(([, entry]) => ruleSchema.parse(entry ?? {}));
  const nested = otherKeys(entries).flatMap(([tests, value]) => {
    const rule = ruleSchema.safeParse(value).data;
    return rule ? { ...rule, tests } : [];
  });
  return [{ ...usual, ...ruleSchema.parse(own ?? {}) }, ...added, ...nested];
}

function expectationsOf({ use_for_time_limit: use, tests, ...own }: Rule): Expectation[] {
  return [own, typeof use === "string" ? BOUNDS[use] : {}]
    .filter((expectation) => Object.keys(expectation).length > 0)
    .map((expectation) => ({ ...expectation, ...(tests !== undefined && { tests }) }));
}

/** The time limit must leave it room on the tests where it may not be too slow. */
function timingOf(
  rules: Rule[],
  { metadata }: Source,
): Pick<LabelledSubmission, "setsTimeLimit" | "timedOn"> {
  const binding = rules
    .filter((rule) => rule.use_for_time_limit !== false)
    .flatMap(expectationsOf)
    .filter(({ permitted }) => permitted?.includes("TLE") === false);
  const setsTimeLimit = binding.some(({ tests }) => tests === undefined);
  const timedOn =
    setsTimeLimit || !metadata.timing ? [] : binding.flatMap(({ tests }) => tests ?? []);
  return { setsTimeLimit, timedOn: timedOn.length > 0 ? timedOn : undefined };
}

/** Each should be a pattern of tests, with the rules for those. */
function otherKeys(entries: Entries): [string, unknown][] {
  return entries
    .flatMap(([, entry]) => Object.entries(entry ?? {}))
    .filter(([key]) => !(key in entrySchema.shape));
}

function warnOfIdleEntries(
  files: PackageFiles,
  entries: Entries,
  submissionNames: string[],
  testNames: string[],
): void {
  const mustMatch = (glob: string, names: string[]): void => {
    if (!names.some((name) => matchesGlob(glob, name)))
      files.warnOf(SETTINGS_FILE, "matchesNothing", glob);
  };
  for (const [glob] of entries) mustMatch(glob, submissionNames);
  for (const [key, value] of otherKeys(entries)) {
    const rule = ruleSchema.loose().safeParse(value).data;
    if (rule) mustMatch(key, testNames);
    const ignored = rule ? Object.keys(rule).filter((one) => !(one in ruleSchema.shape)) : [key];
    for (const one of ignored) files.warnOf(SETTINGS_FILE, "settingIgnored", one);
  }
}
