const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])'|`[^`]*`/g;

/** For looking at a C-like source's structure. */
export function withoutCommentsAndStrings(source: string): string {
  return source.replaceAll(COMMENT_OR_STRING, " ");
}

/** The same, with all else at the line and the index where it was. */
export function blanked(source: string): string {
  return source.replaceAll(COMMENT_OR_STRING, (part) => part.replaceAll(/[^\n]/g, " "));
}

/** Replaces the matches of a global pattern, but for those in comments and strings. */
export function replaceInCode(
  source: string,
  pattern: RegExp,
  by: (match: string) => string,
): string {
  const code = blanked(source);
  return source.replaceAll(pattern, (match, at: number) =>
    code.startsWith(match, at) ? by(match) : match,
  );
}

export function snakeCase(name: string): string {
  return name.replaceAll(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

export function capitalized(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The same for every way in which languages spell a name. */
export function bareName(name: string): string {
  return name.replaceAll("_", "").toLowerCase();
}
