/** The questions of a Moodle XML file as plain data, whichever version of CodeRunner wrote it. */
import { XmlElement } from "@rgrove/parse-xml";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import { mistakeIn } from "../../files/text-files.ts";
import { rootOf } from "../../files/xml-file.ts";

export interface Entry {
  name: string;
  /** The names from the top of the question bank down. */
  category: string[];
  element: XmlElement;
}

interface EmbeddedFile {
  /** With its folder, if it has one. */
  name: string;
  bytes: Buffer;
}

export interface RichText {
  format: string;
  text: string;
  files: EmbeddedFile[];
}

/** Moodle writes an empty element for what a question takes from its type. */
const text = z.string().default("");
const word = text.transform((value) => value.trim());
const isOn = word.transform((value) => !["", "0", "false"].includes(value.toLowerCase()));
const amount = word
  .transform((value) => (value === "" ? undefined : Number(value)))
  .pipe(z.number().min(0).optional());

const settingsSchema = z.object({
  coderunnertype: word,
  prototypetype: isOn,
  defaultgrade: amount,
  answer: text,
  answerpreload: text,
  precheck: word,
  template: text,
  pertesttemplate: text,
  combinatortemplate: text,
  twigall: isOn,
  language: word,
  acelang: word,
  grader: word,
  uiplugin: word,
  attachmentsrequired: isOn,
  cputimelimitsecs: amount,
  memlimitmb: amount,
  sandboxparams: word,
});

const caseSchema = z.object({
  testcode: text,
  stdin: text,
  extra: text,
  expected: z.string().optional(),
  /** The older name of `expected`. */
  output: text,
  mark: amount,
  useasexample: isOn,
  display: word,
  /** The older way to say `display`. */
  hidden: isOn,
  testtype: word,
});

export type Case = z.infer<typeof caseSchema>;

export interface Question extends z.infer<typeof settingsSchema> {
  name: string;
  statement: RichText;
  feedback: RichText;
  tags: string[];
  cases: Case[];
  supportFiles: EmbeddedFile[];
  answerFiles: EmbeddedFile[];
}

/** Why a question is left out. */
export function unfit(key: string, params?: Record<string, string | number>): Refusal {
  return new Refusal("invalid", { key: `moodle.${key}`, params });
}

export function entriesIn(file: string, xml: string): Entry[] {
  const root = rootOf(file, xml);
  if (root.name !== "quiz") throw mistakeIn(file, { key: "moodle.notQuiz" });
  const entries: Entry[] = [];
  let category: string[] = [];
  for (const element of childrenOf(root, "question")) {
    const { name = "", ...fields } = fieldsOf(element);
    if (fields.type === "category") {
      category = categoryOf(fields.category);
      continue;
    }
    const line = name.replace(/\s+/g, " ").trim().slice(0, 120).toWellFormed();
    entries.push({ name: line || `#${entries.length + 1}`, category, element });
  }
  return entries;
}

export function questionOf({ name, element }: Entry): Question {
  const { type = "" } = element.attributes;
  if (type !== "coderunner") throw unfit("notCodeRunner", { type: type.slice(0, 64) });
  return {
    ...parsed(settingsSchema, element),
    name,
    statement: richTextOf(element, "questiontext"),
    feedback: richTextOf(element, "generalfeedback"),
    tags: childrenOf(element, "tags", "tag").map(textOf),
    cases: childrenOf(element, "testcases", "testcase").map((one) => parsed(caseSchema, one)),
    supportFiles: childrenOf(element, "testcases", "file").map(fileOf),
    answerFiles: childrenOf(element, "answerfiles", "file").map(fileOf),
  };
}

/** A slash inside a name is written twice. The first names are Moodle's own. */
function categoryOf(path = ""): string[] {
  return path
    .split(/(?<!\/)\/(?!\/)/)
    .map((name) => name.replaceAll("//", "/").trim())
    .filter((name) => !/^(\$\w+\$|top|Default for .*|)$/.test(name));
}

function parsed<Data>(schema: z.ZodType<Data>, element: XmlElement): Data {
  const fields = fieldsOf(element);
  const { success, data, error } = schema.safeParse(fields);
  if (success) return data;
  const field = String(error.issues[0]?.path[0]);
  throw unfit("notNumber", { field, value: String(fields[field]).slice(0, 64) });
}

/** Attributes and children alike. The oldest exports have underscores in their names. */
function fieldsOf(element: XmlElement): Record<string, string | undefined> {
  const children = elementsIn(element).map(
    (child) => [child.name.replaceAll("_", ""), textOf(child)] as const,
  );
  return { ...Object.fromEntries(children), ...element.attributes };
}

function richTextOf(question: XmlElement, name: string): RichText {
  const [element] = childrenOf(question, name);
  return {
    format: element?.attributes.format ?? "html",
    text: element ? textOf(element) : "",
    files: childrenOf(question, name, "file").map(fileOf),
  };
}

function fileOf({ attributes: { path = "/", name = "" }, text: base64 }: XmlElement): EmbeddedFile {
  return { name: `${path}${name}`.replace(/^\//, ""), bytes: Buffer.from(base64, "base64") };
}

/** Some fields hold their text in a `text` element, and some hold it themselves. */
function textOf(element: XmlElement): string {
  const [holder = element] = childrenOf(element, "text");
  return holder.children
    .map((child) => ("text" in child && !(child instanceof XmlElement) ? child.text : ""))
    .join("")
    .replace(/\r\n?/g, "\n");
}

function childrenOf(parent: XmlElement, ...path: string[]): XmlElement[] {
  return path.reduce(
    (found, name) => found.flatMap(elementsIn).filter((child) => child.name === name),
    [parent],
  );
}

function elementsIn({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}
