import { z } from "zod";
import { STDIO_LIMITS } from "#core/kinds/stdio/limits.ts";
import type { StdioTask } from "#core/kinds/stdio/task.ts";
import type { Credits, Extras } from "#core/problems/extras.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { grantedLimits, limitsSchema } from "./limits.ts";
import type { PackageFiles } from "../package-files.ts";

const VERSIONS = [
  "legacy",
  "legacy-icpc",
  "2023-07-draft",
  "2023-07",
  "2025-09-draft",
  "2025-09",
] as const;
const TYPES = ["pass-fail", "scoring", "interactive"];
/** The last four only place a problem in a contest. */
const INI_KEYS = ["name", "timelimit", "probid", "short-name", "externalid", "color"];

const text = z.union([z.string(), z.number().transform(String)]);
/** A list, or its items with spaces between them. */
export const words = z.union([
  z.array(text),
  text.transform((all) => all.split(/\s+/).filter(Boolean)),
]);
/** YAML 1.1, which most packages were written for, reads `yes` as true. */
export const flag = z.union([z.boolean(), z.stringbool()]);
const person = z.union([text, z.object({ name: text }).transform(({ name }) => name)]);
const people = z.union([z.array(person), person.transform((one) => [one])]);
const source = z.union([
  text.transform((name) => ({ name })),
  z.object({ name: text, url: text.optional() }),
]);

const gradingSchema = z
  .object({ objective: z.enum(["max", "min"]).optional(), show_test_data_groups: flag.optional() })
  .nullish();

const rolesSchema = z.object({ credits: z.record(z.string(), z.unknown()) }).catch({ credits: {} });

const schema = z.looseObject({
  problem_format_version: z.enum(VERSIONS).nullish(),
  type: words.nullish(),
  name: z.union([text.transform((en) => ({ en })), z.record(z.string(), text)]).nullish(),
  uuid: text.nullish(),
  version: z.unknown().optional(),
  author: people.nullish(),
  credits: z
    .union([
      z.object({ authors: people }).transform(({ authors }) => authors),
      people,
      z.object({}).transform(() => []),
    ])
    .nullish(),
  source: z.union([z.array(source), source.transform((one) => [one])]).nullish(),
  source_url: text.nullish(),
  license: text.nullish(),
  rights_owner: text.nullish(),
  embargo_until: text.nullish(),
  keywords: words.nullish(),
  languages: words.nullish(),
  allow_file_writing: flag.nullish(),
  validation: words.nullish(),
  validator_flags: words.nullish(),
  constants: z
    .record(
      z.string(),
      z.union([text.transform((value) => ({ value })), z.record(z.string(), text)]),
    )
    .nullish(),
  grading: gradingSchema,
  scoring: gradingSchema,
  limits: limitsSchema.nullish(),
});

export interface Metadata extends Pick<
  StdioTask & Extras,
  | "format"
  | "uuid"
  | "isInteractive"
  | "outputArgs"
  | "scoring"
  | "timing"
  | "credits"
  | "languages"
  | "allowsFileWriting"
  | "codeKb"
  | "validationLimits"
> {
  /** By language. */
  names: Record<string, string>;
  keywords: string[];
  limits: Limits;
  /** Undefined where only the folders can tell. */
  hasCustomValidator?: boolean;
  /** By `name` and by `name.variant`. */
  constants: Map<string, string>;
}

/** Reads `problem.yaml` and DOMjudge's additions to it, and refuses what can't be honoured. */
export async function readMetadata(files: PackageFiles): Promise<Metadata> {
  const file = await files.yaml("problem.yaml");
  const given = file.asWritten(["constants", "name", "validator_flags"]).parse(schema.prefault({}));
  for (const role of Object.keys(file.parse(rolesSchema).credits))
    if (role !== "authors") files.warnOf("problem.yaml", "settingIgnored", `credits.${role}`);
  const ini = await readIni(files);
  const format = (given.problem_format_version ?? "legacy").startsWith("legacy")
    ? "legacy"
    : "2025-09";
  const traits = [...(given.type ?? []), ...(given.validation ?? [])];
  const feature =
    traits.find((trait) => ![...TYPES, "default", "custom", "score"].includes(trait)) ??
    (files.under("static_validator").length > 0 ? "static_validator" : undefined);
  if (feature) throw files.mistake("problem.yaml", "unsupported", { feature });
  for (const key of Object.keys(given))
    if (!(key in schema.shape)) files.warn("keyIgnored", { key });
  if (Date.parse(given.embargo_until ?? "") > Date.now())
    files.warn("embargo", { until: given.embargo_until ?? "" });

  const limits = given.limits ?? {};
  const stated = files.has(".timelimit") ? await files.text(".timelimit", 1) : ini.get("timelimit");
  const seconds = limits.time_limit ?? (stated === undefined ? undefined : Number(stated));
  if (seconds !== undefined && !(seconds > 0 && seconds * 1000 <= STDIO_LIMITS.timeMs)) {
    throw files.mistake("", "unsupported", { feature: `timelimit ${stated?.trim() ?? ""}` });
  }
  const multiplier =
    limits.time_multiplier ??
    limits.time_multipliers?.ac_to_time_limit ??
    (format === "legacy" ? 5 : 2);
  const grading = given.grading ?? given.scoring;
  // Otherwise a submission gets an empty folder, and nothing is gained by locking that.
  const hasFilesToGuard = format !== "legacy" && files.under("include").length > 0;
  const name = ini.get("name");
  for (const key of ini.keys())
    if (!INI_KEYS.includes(key)) files.warnOf("domjudge-problem.ini", "settingIgnored", key);
  return {
    format,
    uuid: given.uuid ?? undefined,
    names: given.name ?? (name ? { en: name } : {}),
    keywords: given.keywords ?? [],
    languages: given.languages?.includes("all") ? undefined : (given.languages ?? undefined),
    isInteractive: traits.includes("interactive"),
    hasCustomValidator: format === "legacy" ? traits.includes("custom") : undefined,
    outputArgs: given.validator_flags ?? [],
    scoring: traits.includes("scoring")
      ? {
          objective: grading?.objective ?? "max",
          showsGroups: grading?.show_test_data_groups ?? format !== "legacy",
          byValidator: traits.includes("score"),
        }
      : undefined,
    timing:
      seconds === undefined
        ? { multiplier, resolutionMs: Math.ceil((limits.time_resolution ?? 1) * 1000) }
        : undefined,
    ...grantedLimits(files, { ...limits, time_limit: seconds }),
    allowsFileWriting: given.allow_file_writing ?? (hasFilesToGuard ? false : undefined),
    credits: creditsOf(given),
    constants: new Map(
      Object.entries(given.constants ?? {}).flatMap(([constant, variants]) =>
        Object.entries(variants).map(([variant, value]) => [
          variant === "value" ? constant : `${constant}.${variant}`,
          value,
        ]),
      ),
    ),
  };
}

/** `encoding` is the one in which the content was read. Values go in as UTF-8 either way. */
export function withConstants(
  content: string,
  { constants }: Pick<Metadata, "constants">,
  encoding: BufferEncoding = "utf8",
): string {
  return content.replace(/\{\{([\w.]+)\}\}/g, (whole, name: string) =>
    Buffer.from(constants.get(name.replace(/\.value$/, "")) ?? whole).toString(encoding),
  );
}

function creditsOf(given: z.infer<typeof schema>): Credits {
  const withoutAddress = (name: string): string => name.replace(/<[^<>]*>/g, "").trim();
  return {
    authors: (given.credits ?? given.author ?? []).map(withoutAddress),
    sources: (given.source ?? []).map((one) => {
      const url = ("url" in one ? one.url : undefined) ?? given.source_url ?? "";
      return { name: one.name, url: /^https?:\/\//.test(url) ? url : undefined };
    }),
    license: given.license?.toLowerCase() ?? "unknown",
    rightsOwner: given.rights_owner ?? undefined,
  };
}

async function readIni(files: PackageFiles): Promise<Map<string, string>> {
  const content = files.has("domjudge-problem.ini")
    ? await files.text("domjudge-problem.ini", 16)
    : "";
  const lines = content.matchAll(/^ *([\w-]+) *= *["']?(.*?)["']? *$/gm);
  return new Map(lines.map(([, key = "", value = ""]) => [key, value]));
}
