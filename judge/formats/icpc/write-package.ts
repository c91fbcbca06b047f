import path from "node:path";
import { stringify } from "yaml";
import { GroupTree } from "#core/judging/groups.ts";
import type {
  Expectation,
  LabelledSubmission,
  StdioTask,
  StdioVersion,
} from "#core/kinds/stdio/task.ts";
import { LOCALES, translationOf } from "#core/locales.ts";
import { isSame } from "#core/problems/merging/same.ts";
import type { TestFiles } from "#core/problems/test-files.ts";
import type { TestGroup } from "#core/problems/test-groups.ts";
import type { Entries } from "../../files/write-zip.ts";
import { extensionOf } from "../mizan/write.ts";
import {
  commonEntries,
  inexpressible,
  languageOf,
  namesOf,
  programEntries,
  uuidOf,
  within,
} from "./package-parts.ts";
import { codeOfLanguage, languageOfFiles } from "./programs.ts";
import { LABELS } from "./submissions.ts";

/** A problem as a package of the 2025-09 format. Refuses rules that the format can't express. */
export async function packageEntries(problem: StdioVersion): Promise<Entries> {
  const { task } = problem;
  const [validator, second] = task.outputValidators;
  if (second) throw inexpressible("output_validators");
  const parts: Entries[] = [
    { "problem.yaml": stringify(metadataOf(problem)) },
    statementEntries(problem),
    await dataEntries(problem),
    submissionEntries(problem),
    within("output_validator", validator?.files ?? {}),
    within("attachments", problem.attachments),
    ...commonEntries(task),
  ];
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

function metadataOf(problem: StdioVersion): unknown {
  const { manifest, content, task, credits, scoring } = problem;
  const stated = LOCALES.filter(
    (locale) => Boolean(content[locale]?.statement) || problem.pdfs[locale],
  );
  const names = (stated.length > 0 ? stated : (["en"] as const)).map((locale) => [
    languageOf(problem, locale),
    translationOf(manifest.titles, locale)?.value,
  ]);
  return {
    problem_format_version: "2025-09",
    type: [scoring ? "scoring" : "pass-fail", ...(task.isInteractive ? ["interactive"] : [])],
    name: Object.fromEntries(names) as unknown,
    uuid: uuidOf(problem),
    credits: credits.authors.length > 0 ? { authors: credits.authors } : undefined,
    source: credits.sources.length > 0 ? credits.sources : undefined,
    license: credits.license,
    rights_owner: credits.rightsOwner,
    keywords: manifest.tags.length > 0 ? manifest.tags : undefined,
    languages: problem.languages?.map(codeOfLanguage),
    allow_file_writing: task.allowsFileWriting,
    limits: {
      time_limit: manifest.limits.timeMs / 1000,
      time_resolution:
        manifest.limits.timeMs % 1000 === 0 ? undefined : manifest.limits.timeMs / 1000,
      memory: manifest.limits.memoryMb,
      output: Math.ceil(manifest.limits.outputKb / 1024),
      code: task.codeKb,
      ...(task.validationLimits && {
        validation_time: task.validationLimits.timeMs / 1000,
        validation_memory: task.validationLimits.memoryMb,
        validation_output: task.validationLimits.outputKb / 1024,
      }),
    },
  };
}

function statementEntries(problem: StdioVersion): Entries {
  const entries: Entries = within("statement", problem.images);
  for (const locale of LOCALES) {
    const [texts, pdf] = [problem.content[locale], problem.pdfs[locale]];
    const name = `statement/problem.${languageOf(problem, locale)}`;
    if (texts?.editorial)
      entries[`solution/solution.${languageOf(problem, locale)}.md`] = `${texts.editorial}\n`;
    if (texts?.statement)
      entries[`${name}.md`] =
        `${[texts.statement, texts.constraints].filter(Boolean).join("\n\n")}\n`;
    if (pdf) entries[`${name}.pdf`] = pdf;
  }
  return entries;
}

async function dataEntries(problem: StdioVersion): Promise<Entries> {
  const { task, tests } = problem;
  const entries: Entries = problem.scoring ? await groupEntries(problem) : {};
  const names = namesOf(problem);
  for (const [index, { files }] of tests.entries()) {
    if (files) Object.assign(entries, testEntries(task, `data/${names[index] as string}`, files));
  }
  for (const { name, files, output, isValid } of task.validatorTests ?? []) {
    const folder = `${isValid ? "valid" : "invalid"}_${output ? "output" : "input"}`;
    const base = `data/${folder}/${name.replace(/^(in)?valid_\w+\//, "")}`;
    Object.assign(entries, testEntries(task, base, files), output && { [`${base}.out`]: output });
  }
  for (const { name, input, output, interaction } of task.samples) {
    const base = `data/${names[tests.findIndex((test) => test.name === name)] ?? name}`;
    const shown = { "in.statement": input, "ans.statement": output, interaction };
    for (const [extension, text] of Object.entries(shown))
      if (text !== undefined) entries[`${base}.${extension}`] = text;
  }
  return entries;
}

function testEntries(task: StdioTask, base: string, files: TestFiles): Entries {
  const settings = Object.entries({
    output_validator_args: files.outputArgs ?? task.outputArgs,
    input_validator_args: files.inputArgs,
    args: files.args,
    hint: files.hint,
    full_feedback: files.isShownOnFailure,
  }).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  return {
    [`${base}.in`]: files.input,
    ...(!base.startsWith("data/invalid_input") && { [`${base}.ans`]: files.answer }),
    ...within(`${base}.files`, files.beside ?? {}),
    ...(settings.length > 0 && { [`${base}.yaml`]: stringify(Object.fromEntries(settings)) }),
  };
}

async function groupEntries({ task, tests, groups, scoring }: StdioVersion): Promise<Entries> {
  if (scoring?.objective === "min") throw inexpressible("objective: min");
  const tree = new GroupTree({ groups, tests });
  const outcomes = await tree.assess(({ name, visibility }) => ({
    name,
    visibility,
    verdict: "accepted",
    cpuMs: 0,
    memoryKb: 0,
    output: "",
  }));
  if (outcomes.get("")?.best !== outcomes.get("secret")?.best) throw inexpressible("data/sample");
  const aggregationOf = ({ name, scoreFrom, rejectScore, stopsOnReject }: TestGroup): string => {
    const stopsAddingUp = stopsOnReject && (scoreFrom === "sum" || scoreFrom === "avg");
    if (scoreFrom === "max" || rejectScore !== 0 || stopsAddingUp || name.split("/").length > 2)
      throw inexpressible(`data/${name}`);
    const isAllOrNothing =
      scoreFrom === "min" && task.format === "legacy" && !scoring?.byValidator && name !== "secret";
    return scoreFrom === "all" || isAllOrNothing ? "pass-fail" : scoreFrom.replace("avg", "sum");
  };
  const entries = groups
    .filter(({ name }) => name.startsWith("secret"))
    .map((group) => {
      const settings = {
        max_score: outcomes.get(group.name)?.best ?? "unbounded",
        score_aggregation: aggregationOf(group),
        require_pass: group.requires.length > 0 ? group.requires : undefined,
      };
      return [`data/${group.name}/test_group.yaml`, stringify(settings)] as const;
    });
  return Object.fromEntries(entries);
}

function submissionEntries({ task, reference, solutions }: StdioVersion): Entries {
  const entries: Entries = {};
  const described: Record<string, unknown> = {};
  // The format has no label for a program that doesn't compile.
  for (const submission of task.submissions.filter((one) => !one.mayNotCompile)) {
    const [folder = "", name = ""] = filingOf(submission);
    // Labels that the format lacks, or reads more strictly, are spelt out.
    const isUsual =
      submission.label === folder &&
      (task.format !== "legacy" || /^(accepted|wrong_answer)$/.test(folder));
    const place = `${isUsual && folder !== "partially_accepted" ? folder : "other"}/${isUsual ? name : `${folder}-${name}`}`;
    Object.assign(entries, programEntries(`submissions/${place}`, submission));
    const { language, files, entry, expectations } = submission;
    const isEvident = languageOfFiles(Object.keys(files)) === language;
    const own = {
      ...merged(expectations),
      entrypoint: entry,
      language: isEvident ? undefined : codeOfLanguage(language),
    };
    if (!place.startsWith(`${folder}/`) || expectations.length > 1 || entry || !isEvident)
      described[place] = own;
  }
  if (reference.source && !task.submissions.some(({ label }) => label === "accepted")) {
    entries[`submissions/accepted/reference${extensionOf(reference.language)}`] = reference.source;
  }
  for (const { path: file, expected, source } of solutions) {
    const folder = /^(accepted|wrong_answer|time_limit_exceeded)$/.test(expected)
      ? expected
      : "rejected";
    entries[`submissions/${folder}/${path.posix.basename(file)}`] = source;
  }
  if (Object.keys(described).length > 0)
    entries["submissions/submissions.yaml"] = stringify(described, {
      aliasDuplicateObjects: false,
    });
  return entries;
}

/** One from another format goes in its label's folder, if that asks the same of it. */
function filingOf({ path: file, label, expectations }: LabelledSubmission): string[] {
  if (file.startsWith("submissions/")) return file.split("/").slice(1);
  return [isSame(LABELS[label], expectations[0]) ? label : "tagged", path.posix.basename(file)];
}

function merged(expectations: Expectation[]): object {
  const parts = expectations.map(({ tests, ...rest }) =>
    tests === undefined ? rest : { [tests]: rest },
  );
  return Object.assign({}, ...parts) as object;
}
