import { createHash } from "node:crypto";
import { MAX_SOURCE_BYTES } from "#core/judging/program.ts";
import type { Message } from "#core/messages/message.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import {
  fitsGivenFileLimits,
  GIVEN_FILE_LIMITS,
  isPlainFileName,
} from "#core/problems/given-files.ts";
import { manifestSchema, type Limits } from "#core/problems/manifest.ts";
import { UNWRITTEN, type ProblemSource } from "#core/problems/problem.ts";
import { tagsFrom, toSlug } from "#core/problems/slug.ts";
import { decodeText } from "#core/values/text.ts";
import type { FileStore } from "../../files/file-store.ts";
import type { ReadProblem } from "../../judge.ts";
import { languageOf, languagesOf, typeOf, type QuestionType } from "./question-types.ts";
import { questionOf, unfit, type Entry, type Question } from "./quiz.ts";
import { readTests } from "./tests.ts";
import { localeOf, Texts } from "./texts.ts";

/** What CodeRunner's sandbox allows where a question doesn't say. */
const USUAL_SECONDS = 5;

/** Throws a Refusal that says why the question is left out. Runs nothing. */
export async function readQuestion(entry: Entry, store: FileStore): Promise<ReadProblem> {
  const question = questionOf(entry);
  const type = typeOf(question);
  const warnings: Message[] = [];
  const { task, tests } = readTests(question, type, warnings);
  const programs = programsOf(question, type, warnings);
  const givenFiles = givenFilesOf(question);
  const texts = new Texts(store, warnings);
  const statement = (await texts.markdownOf(question.statement)) || entry.name;
  const editorial = await texts.markdownOf(question.feedback);
  const locale = localeOf(statement);
  const tags = tagsFrom([...question.tags, ...entry.category.slice(-1)]);
  if (question.sandboxparams) warnings.push({ key: "moodle.sandboxIgnored" });

  const source: ProblemSource = {
    ...NO_EXTRAS,
    slug: slugOf(entry.name),
    manifest: {
      titles: { [locale]: entry.name },
      difficulty: "easy",
      tags,
      points: within(question.defaultgrade ?? 1, manifestSchema.shape.points),
      limits: limitsOf(question, warnings),
      // In CodeRunner an example has its mark like any other test.
      exampleWeight: 1,
      ...(type.echoes && programs.reference.source === "" && { echo: true }),
    },
    task,
    content: { [locale]: { ...UNWRITTEN, statement, editorial } },
    tests,
    solutions: [],
    ...programs,
    givenFiles,
    images: texts.images,
    credits: {
      ...NO_EXTRAS.credits,
      sources: entry.category.length > 0 ? [{ name: entry.category.join(" / ").slice(-200) }] : [],
    },
  };
  return { source, warnings };
}

/** Names in another script would all give the same slug, and so replace one another. */
function slugOf(name: string): string {
  if (!/[^\P{Letter}\p{Script=Latin}]/u.test(name) && /[a-z]/.test(toSlug(name)))
    return toSlug(name);
  const mark = createHash("sha256").update(name.normalize()).digest("hex").slice(0, 8);
  return toSlug(`${toSlug(name).slice(0, 50) || "question"} ${mark}`);
}

function programsOf(
  question: Question,
  type: QuestionType,
  warnings: Message[],
): Pick<ProblemSource, "reference" | "starters" | "languages"> {
  const { answer, answerpreload: starter } = question;
  if ([answer, starter].some((source) => Buffer.byteLength(source) > MAX_SOURCE_BYTES))
    throw unfit("codeTooLong", { limit: MAX_SOURCE_BYTES / 1024 });
  const languages = languagesOf(question, type);
  const language = answer.trim() ? languageOf(answer, type) : undefined;
  if (!language) warnings.push({ key: answer.trim() ? "moodle.answerUnknown" : "moodle.noAnswer" });

  const isAnswer = starter.trim() === answer.trim();
  const starterLanguage = isAnswer ? undefined : languageOf(starter, type);
  if (starter.trim() && !starterLanguage) warnings.push({ key: "moodle.starterDropped" });
  return {
    languages,
    reference: language
      ? { language, source: answer }
      : { language: languages?.[0] ?? "python", source: "" },
    starters: starter.trim() && starterLanguage ? { [starterLanguage]: starter } : {},
  };
}

function givenFilesOf({ supportFiles }: Question): ProblemSource["givenFiles"] {
  if (supportFiles.length === 0) return undefined;
  const texts = supportFiles.map(({ name, bytes }) => {
    const refuse = (): never => {
      throw unfit("supportFile", { name: name.slice(0, 100) });
    };
    const text = decodeText(bytes, refuse);
    return [name, isPlainFileName(name) && !text.includes("\0") ? text : refuse()] as const;
  });
  const files = Object.fromEntries(texts);
  if (!fitsGivenFileLimits(files)) throw unfit("supportFilesSize", GIVEN_FILE_LIMITS);
  return files;
}

/** A limit of 0 is none. */
function limitsOf({ cputimelimitsecs, memlimitmb }: Question, warnings: Message[]): Limits {
  const schema = manifestSchema.shape.limits.unwrap();
  const usual = schema.parse({});
  const asked = {
    timeMs: (cputimelimitsecs ?? USUAL_SECONDS) * 1000 || Infinity,
    memoryMb: (memlimitmb ?? usual.memoryMb) || Infinity,
  };
  const timeMs = within(asked.timeMs, schema.shape.timeMs.unwrap());
  const memoryMb = within(asked.memoryMb, schema.shape.memoryMb.unwrap());
  if (timeMs < asked.timeMs || memoryMb < asked.memoryMb)
    warnings.push({ key: "moodle.limitsLowered", params: { timeMs, memoryMb } });
  return { ...usual, timeMs, memoryMb };
}

function within(
  value: number,
  range: { minValue: number | null; maxValue: number | null },
): number {
  return Math.min(Math.max(Math.ceil(value), Number(range.minValue)), Number(range.maxValue));
}
