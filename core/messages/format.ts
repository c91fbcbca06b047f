import { IntlMessageFormat } from "intl-messageformat";
import { FORMATTING_TAGS, type Locale, type Localized } from "../locales.ts";
import { CATALOGUES } from "./catalogues.ts";
import type { Message } from "./message.ts";

/** A problem's own ICU messages: those of its validator and checker. */
export type ProblemMessages = Localized<{ messages: Record<string, string> }>;

const SELECT = /\{\s*(\w+)\s*,\s*select\s*,/g;

export function formatMessage(
  message: Message,
  locale: Locale,
  problem: ProblemMessages = {},
): string {
  const [namespace = "", ...rest] = message.key.split(".");
  const name = rest.join(".");
  const lookUp = (language: Locale): string | undefined => {
    const texts =
      namespace === "problem" ? problem[language]?.messages : CATALOGUES[language][namespace];
    return texts && Object.hasOwn(texts, name) ? texts[name] : undefined;
  };
  const template = lookUp(locale) ?? lookUp("en");
  // A validator or checker may return a plain sentence in place of a key.
  if (template === undefined) return name;

  const choosers = Array.from(template.matchAll(SELECT), ([, param]) => param);
  const params = Object.entries(message.params ?? {}).map(([param, value]) => {
    if (typeof value === "object") return [param, formatMessage(value, locale, problem)] as const;
    // A value that chooses between wordings must stay as it is, or it matches none of them.
    const isQuoted = typeof value === "string" && !choosers.includes(param);
    return [param, isQuoted ? isolate(value, locale) : value] as const;
  });
  try {
    const format = new IntlMessageFormat(template, FORMATTING_TAGS[locale], undefined, {
      ignoreTag: true,
    });
    return String(format.format<string | number>(Object.fromEntries(params)));
  } catch {
    // An author's slip in a message must not hide the verdict that it explains.
    return template;
  }
}

/** Keeps code and values in their own direction inside a right-to-left sentence. */
function isolate(text: string, locale: Locale): string {
  return locale === "en" ? text : `\u2068${text}\u2069`;
}
