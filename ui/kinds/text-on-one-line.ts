/** The JSON may be cut short, so it can't be parsed. */
export function textOnOneLine(json: string): string {
  return json
    .replace(/^(\{"stdin":)?"|"\}?$/g, "")
    .replace(/\\([n"\\])/g, (_, escaped: string) => (escaped === "n" ? "↵ " : escaped));
}
