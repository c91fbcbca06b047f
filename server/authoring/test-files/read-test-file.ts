import { kindOf, signatureOf } from "#core/kinds/kinds.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { withRowsJoined } from "#core/problems/character-grids.ts";
import { examplesIn, looksLikeExample } from "#core/problems/examples.ts";
import { MAX_TESTS, type ProblemSource, type Visibility } from "#core/problems/problem.ts";
import { isOptional, type Signature } from "#core/problems/signature.ts";
import { withTranscriptRead } from "#core/problems/transcript-tests.ts";
import { Scanner, Unreadable } from "#core/values/scanner.ts";
import { decodeText } from "#core/values/text.ts";
import { isFields } from "#core/values/value.ts";
import { toTestSource, type Candidate } from "../tests/new-tests.ts";
import { csvEntries, findHeader } from "./csv.ts";
import { mistakeAt, type Entry } from "./entry.ts";
import { toNewTest } from "./fields.ts";
import { jsonEntries } from "./json.ts";
import { yamlEntries } from "./yaml.ts";

/** Around what was copied from a Markdown page. */
const CODE_FENCE = /^```\w*[ \t]*$/gm;
const FIELD_NAME = /\b(?:transcript|stdin)\b/;

/** The tests of a file in any of the formats, or a refusal with the line and the cause. */
export async function readTestFile(
  bytes: Uint8Array,
  problem: ProblemSource,
  visibility: Visibility,
): Promise<Candidate[]> {
  const magic = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (magic === "504b0304" || magic === "d0cf11e0")
    throw new Refusal("invalid", { key: "errors.notPlainText" });
  const text = decodeText(bytes, (line) => {
    throw mistakeAt(line, { key: "judge.notUnicode" });
  }).replace(CODE_FENCE, "");
  const signature = signatureOf(problem);
  const names = signature.parameters.map(({ name }) => name);

  const candidates: Candidate[] = [];
  const entries = bareTranscript(text, problem) ?? readEntries(text, signature, names);
  for await (const { line, fields } of entries) {
    if (candidates.length === MAX_TESTS) {
      throw new Refusal("too_large", { key: "errors.tooManyTests", params: { limit: MAX_TESTS } });
    }
    try {
      const test = withRowsJoined(
        toNewTest(withoutTranscript(fields, problem), signature, visibility),
        signature,
      );
      candidates.push({ ...toTestSource(problem, test), line });
    } catch (error) {
      throw isRefusal(error) ? mistakeAt(line, error.reason) : error;
    }
  }
  if (candidates.length === 0) throw new Refusal("invalid", { key: "errors.noTestsInFile" });
  return candidates;
}

/** A run with its typed lines marked is one test, unless it names a field as a list of tests must. */
function bareTranscript(text: string, problem: ProblemSource): Entry[] | undefined {
  const typed = Object.values(kindOf(problem.task).testFrom?.(text).input ?? {});
  if (!typed.some(Boolean) || FIELD_NAME.test(text)) return undefined;
  return [{ line: 1, fields: { transcript: text.replace(/^[\r\n]+/, "") } }];
}

/** Another kind may have a parameter of that name. */
function withoutTranscript(fields: unknown, { task }: ProblemSource): unknown {
  if (!isFields(fields) || !kindOf(task).testFrom) return fields;
  const read = withTranscriptRead(task, fields);
  if ("mistake" in read) throw new Refusal("invalid", read.mistake);
  return read.test;
}

async function* readEntries(...given: Parameters<typeof entriesOf>): AsyncGenerator<Entry> {
  try {
    yield* entriesOf(...given);
  } catch (error) {
    throw error instanceof Unreadable ? mistakeAt(error.line, error.reason) : error;
  }
}

/** The format is known by the text, as a paste has no name and a file's name may be wrong. */
function entriesOf(
  text: string,
  signature: Signature,
  names: string[],
): Iterable<Entry> | AsyncIterable<Entry> {
  const start = new Scanner(text);
  if (start.isAtEnd) return [];
  if (start.sees(/[[{]/y)) return jsonEntries(text, names);
  if (looksLikeExample(text, signature))
    return examplesIn(text, signature).map(({ line, ...fields }) => ({ line, fields }));
  if (start.sees(/-\s|---|%YAML/y)) return yamlEntries(text);
  const needed = signature.parameters.filter((one) => !isOptional(one)).map(({ name }) => name);
  const header = findHeader(text, names, needed);
  if (header) return csvEntries(text, header, signature);
  if (start.sees(/["']?\w+["']?:/y)) return yamlEntries(text);
  throw mistakeAt(start.line, { key: "errors.formatUnknown", params: { names: names.join(", ") } });
}
