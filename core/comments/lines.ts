/** The lines that can take a comment: those that are shown, without the blank ones at the end. */
export function linesOf(source: string): string[] {
  return source.trimEnd().split(/\r\n?|\n/);
}
