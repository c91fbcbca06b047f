/** Runs in the linter's worker. */
import { PositionEncoding, Workspace, type Diagnostic } from "@astral-sh/ruff-wasm-web";
import { placesIn } from "#core/explanations/place.ts";
import { HOMES } from "#core/explanations/python-names.ts";
import { RUFF_CODES, RUFF_RULES } from "#core/explanations/ruff.ts";
import { applyRules, say } from "#core/explanations/rule.ts";
import { formatMessage } from "#core/messages/format.ts";
import type { LintRequest, Mark } from "./marks.ts";

const MOST_MARKS = 20;

export function lint({ source, locale, supplied }: LintRequest): Mark[] {
  const builtins = supplied ? [...HOMES.keys(), "ListNode", "TreeNode", ...supplied] : [];
  // The newest, so that no syntax is marked which the judge's Python may take.
  const settings = { "target-version": "py314", builtins, lint: { select: RUFF_CODES } };
  const workspace = new Workspace(settings, PositionEncoding.Utf16);
  const found = (workspace.check(source) as Diagnostic[]).toSorted(
    ({ start_location: a }, { start_location: b }) => a.row - b.row || a.column - b.column,
  );
  workspace.free();

  // Syntax errors after the first mostly follow from it.
  const unreadable = found.find(({ code }) => code === "invalid-syntax");
  const lines = source.trimEnd().split(/\r\n?|\n/);
  const placeAt = placesIn(source, "#");
  return (unreadable ? [unreadable] : found.slice(0, MOST_MARKS)).map((diagnostic) => {
    const span = spanOf(diagnostic, lines);
    const { message: detail } = diagnostic;
    const message =
      applyRules(RUFF_RULES, detail, placeAt(span.line)) ?? say("unreadable", { detail });
    const text = formatMessage(message, locale);
    // The editors' tooltips are left to right.
    return { ...span, message: locale === "en" ? text : `\u2067${text}\u2069` };
  });
}

/** What is missing at the end of a line, or of the source, is marked on the last character there. */
function spanOf(
  { start_location: start, end_location: end }: Diagnostic,
  lines: string[],
): Omit<Mark, "message"> {
  const line = Math.min(start.row, lines.length);
  const last = Math.max(1, lines[line - 1]?.length ?? 0);
  const from = start.row === line ? Math.min(start.column, last) : last;
  const to = end.row === line ? Math.min(end.column, last + 1) : last + 1;
  return { line, from, to: Math.max(to, from + 1) };
}
