/** Seeded ways to spoil valid input. None makes up an address, so none sends the site elsewhere. */
import * as fc from "fast-check";

/** For a longer search by hand. It multiplies every count. */
export const SCALE = Number(process.env.TEST_MALFORMED_SCALE ?? 1);
export const SEEDED = { seed: 20 + SCALE, unbiased: true };

const WORDS = ["", " ", "\0", "a\0b", "\ud800", "a\udc00", "\u202e", "😀", "İß", "%", "%E0%A4%A"];
const NAMES = ["__proto__", "constructor", "toString", "length", "null", "undefined", ".."];
const NUMBERS = [0, -1, 0.5, 1e-320, 2 ** 31, 2 ** 53 - 1, 1e300, -1e300, 2n ** 63n, -(10n ** 19n)];
const TIMES = [
  ...["2026-02-30T10:00", "2026-03-29T02:30", "2999-12-31T23:59:59-23:59", "2000-01-01T00:00"],
  ...["0000-01-01T00:00:00Z", "9999-12-31T23:59:59.999Z", "+275760-09-13T00:00:00.001Z"],
];
const MARKS = [
  ..."[]{}()<>\"'`\\/|&*#$%@!?:;,.=-_^~\t\r\n",
  "<<",
  "$$",
  "&#0;",
  "<![CDATA[",
  "```",
];

export const TEXTS = [...WORDS, ...NAMES, ...TIMES, ...NUMBERS.map(String), "x".repeat(300)];
export const VALUES = [
  ...TEXTS,
  ...NUMBERS,
  ...[undefined, null, true, false, [], [null], [[]], {}, { "": "" }, { "\0": "\0" }],
  ...['{"__proto__":{"a":1}}', '{"constructor":"a"}', '{"toString":1,"valueOf":1}'].map((json) =>
    JSON.parse(json),
  ),
  JSON.parse("[".repeat(55) + "]".repeat(55)),
];

const PIECES = [...TEXTS, ...MARKS, "[]", "{}", ".inf", ".nan", "1e999", "&a [*a]", "!!binary aa"];
const EDITS = {
  replace: (tokens, at, { piece }) => tokens.toSpliced(at, 1, piece),
  insert: (tokens, at, { piece }) => tokens.toSpliced(at, 0, piece),
  borrow: (tokens, at, { other }) => tokens.with(at, tokens[other % tokens.length]),
  remove: (tokens, at, { span }) => tokens.toSpliced(at, span),
  double: (tokens, at, { span }) => tokens.toSpliced(at, 0, ...tokens.slice(at, at + span)),
  flood: (tokens, at, { span }) => tokens.with(at, floodOf(tokens.slice(at, at + span).join(""))),
  cut: (tokens, at) => tokens.slice(0, at),
};
const floodOf = (text) => text.repeat(Math.ceil(Math.min(500 * SCALE, 5000) / (text.length || 1)));

const anyPlace = fc.noBias(fc.nat());
const edit = fc.record({
  name: fc.constantFrom("replace", "replace", "replace", "borrow", ...Object.keys(EDITS)),
  place: anyPlace,
  other: anyPlace,
  span: fc.integer({ min: 1, max: 8 }),
  piece: fc.constantFrom(...PIECES),
});

/** With a few of its words or marks changed. */
export function spoiltText(text: string) {
  const tokens = text.match(/[\p{L}\d_]+|[^]/gu) ?? [""];
  const apply = (all, one) =>
    all.length > 0 ? EDITS[one.name](all, one.place % all.length, one) : all;
  return fc
    .array(edit, { minLength: 1, maxLength: 2 })
    .map((edits) => edits.reduce(apply, tokens).join("") as string);
}

/** Cut short, or with one byte changed. */
export function spoiltBytes(bytes: Uint8Array) {
  return fc.tuple(anyPlace, fc.nat(300)).map(([place, byte]) => {
    const at = place % bytes.length;
    return Buffer.from(byte > 255 ? bytes.subarray(0, at) : bytes.with(at, byte));
  });
}

export function spoiltFile(content: string | Uint8Array) {
  if (typeof content !== "string") return spoiltBytes(content);
  const asText = spoiltText(content).map((text) => Buffer.from(text));
  return fc.oneof({ arbitrary: asText, weight: 9 }, spoiltBytes(Buffer.from(`${content}\n`)));
}

/** With one file spoilt, left out, or made a folder. Settings are chosen most. */
export function spoiltFolder(files: Record<string, string | Uint8Array>) {
  const choices = Object.entries(files).map(([name, content]) => ({
    weight: /\.(yaml|xml|json|tex|ini)$/.test(name) ? 12 : 1,
    arbitrary: fc.oneof(
      { arbitrary: spoiltFile(content).map((spoilt) => ({ [name]: spoilt })), weight: 8 },
      fc.constantFrom(
        { [name]: undefined },
        { [name]: undefined, [`${name}/a`]: content },
        ...["__proto__", "constructor"].map((word) => ({
          [name]: undefined,
          [name.replace(/[^/.]+(?=\/[^/]+$)|^[^/.]+(?=\.)/, word)]: content,
        })),
      ),
    ),
  }));
  return fc.oneof(...choices).map((changes) => ({ ...files, ...changes }));
}

/** The way to each part of a value, itself included. Of a list, only the first two items. */
export function pathsIn(value: unknown): string[][] {
  const parts = typeof value === "object" ? Object.entries(value ?? {}) : [];
  const inner = parts
    .slice(0, Array.isArray(value) ? 2 : undefined)
    .flatMap(([key, part]) => pathsIn(part).map((path) => [key, ...path]));
  return [[], ...inner];
}

export function withPart(whole, [key, ...rest]: string[], part: unknown) {
  if (key === undefined) return part;
  const isList = Array.isArray(whole) || (whole === undefined && key === "0");
  return Object.assign(isList ? [...(whole ?? [])] : { ...whole }, {
    [key]: withPart(whole?.[key], rest, part),
  });
}

/** With one part replaced. */
export function spoiltValue(value: unknown) {
  return fc
    .tuple(fc.constantFrom(...pathsIn(value)), fc.constantFrom(...VALUES))
    .map(([path, part]) => withPart(value, path, part));
}

/** A lone surrogate becomes the bytes that a careless client would send. */
export function inAddress(value: unknown) {
  const text = String(value);
  return text.isWellFormed() ? encodeURIComponent(text).replace("%25", "%") : "%ED%A0%80";
}
