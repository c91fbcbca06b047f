/** `Two Sum (2)` gives `two-sum-2`. Empty if the text has no Latin letter or digit. */
export function toSlug(text: string): string {
  const words =
    text
      .normalize("NFKD")
      .replace(/[\p{Mark}'’]/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join("-").slice(0, 64).replace(/-$/, "");
}

/** The slug itself for 1, and then `two-sum-2`, `two-sum-3`. */
export function numberedSlug(slug: string, number: number): string {
  return number === 1 ? slug : `${slug.slice(0, 59).replace(/-$/, "")}-${number}`;
}

export const MAX_TAGS = 10;

/** Another format's keywords, as far as they fit. */
export function tagsFrom(words: string[]): string[] {
  return [...new Set(words.map(toSlug).filter(Boolean))].slice(0, MAX_TAGS);
}
