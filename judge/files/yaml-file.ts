import { isMap, isNode, isScalar, LineCounter, parseDocument, visit, type Document } from "yaml";
import type { z } from "zod";
import type { Message } from "#core/messages/message.ts";
import type { Refusal } from "#core/messages/refusal.ts";
import { atKey, misfit } from "./fit-schema.ts";
import { mistakeIn } from "./text-files.ts";

type KeyPath = PropertyKey[];

/** Causes that the parser's own message would not name. */
const USUAL_SLIPS: [key: string, pattern: RegExp][] = [
  ["judge.yamlTab", /^ *\t/],
  ["judge.yamlNoBreakSpace", /(^ *|[:-])\u00a0/],
  ["judge.yamlFence", /^```/],
];

/** A YAML file that can say on which line a key stands. */
export class YamlFile {
  private readonly file: string;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  /** With `exactIntegers`, every integer is read as a bigint. */
  constructor(file: string, text: string, { exactIntegers = false } = {}) {
    this.file = file;
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      intAsBigInt: exactIntegers,
      prettyErrors: false,
      logLevel: "error",
    });
    const [error] = this.document.errors;
    if (!error) return;
    const { line } = this.lines.linePos(error.pos[0]);
    for (const [key, pattern] of USUAL_SLIPS) {
      // The parser often blames the line before or after.
      const at = text
        .split("\n")
        .findIndex((row, index) => Math.abs(index + 1 - line) <= 1 && pattern.test(row));
      if (at !== -1) throw mistakeIn(file, { key }, at + 1);
    }
    throw mistakeIn(file, notYaml(error), line);
  }

  /** Numbers and booleans under these keys are read as the text that was written: `1.0`, `007`. */
  asWritten(keys: string[]): this {
    for (const key of keys) {
      const node = isMap(this.document.contents) && this.document.get(key, true);
      if (!isNode(node)) continue;
      visit(node, {
        Scalar(_key, scalar) {
          if (scalar.value !== null) scalar.value = scalar.source ?? scalar.value;
        },
      });
    }
    return this;
  }

  /** For keys whose value is a word. */
  inLowerCase(keys: string[]): this {
    for (const key of keys) {
      const node = isMap(this.document.contents) && this.document.get(key, true);
      if (isScalar(node) && typeof node.value === "string") node.value = node.value.toLowerCase();
    }
    return this;
  }

  parse<Data>(schema: z.ZodType<Data>): Data {
    const result = schema.safeParse(this.content());
    if (result.success) return result.data;
    // A misspelt key is also a missing one, and its spelling is the better clue.
    const { issues } = result.error;
    const stranger = issues.find((issue) => issue.code === "unrecognized_keys");
    if (stranger) {
      throw this.mistake([...stranger.path, ...stranger.keys.slice(0, 1)], {
        key: "judge.keyUnknown",
      });
    }
    const [{ path, message }] = issues as [z.core.$ZodIssue];
    if (this.document.contents === null) throw this.mistake([], { key: "judge.fileEmpty" });
    throw this.mistake(path, misfit(path.length > 0 && !this.document.hasIn(path), message));
  }

  mistake(path: KeyPath, reason: Message): Refusal {
    const key = path
      .map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`))
      .join("")
      .replace(/^\./, "");
    return mistakeIn(this.file, atKey(key, reason), this.lineOf(path));
  }

  private content(): unknown {
    try {
      return this.document.toJS() ?? undefined;
    } catch (error) {
      // An alias that is unknown, or that multiplies.
      throw mistakeIn(this.file, notYaml(error as Error));
    }
  }

  /** The line of the key itself, or else of the nearest thing that should hold it. */
  private lineOf(path: KeyPath): number {
    if (path.length === 0) return 1;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    if (!isNode(node) || !node.range) return this.lineOf(path.slice(0, -1));
    return this.lines.linePos(node.range[0]).line;
  }
}

function notYaml({ message }: Error): Message {
  return { key: "judge.notYaml", params: { detail: message } };
}
