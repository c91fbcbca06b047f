import type { Locale } from "#core/locales.ts";

/** Each in its own language, so that whoever is lost can find theirs. */
export const LANGUAGE_NAMES: Record<Locale, string> = { en: "English", ar: "العربية", fa: "فارسی" };
