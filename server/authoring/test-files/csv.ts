import { THROWN } from "#core/problems/routines.ts";
import type { Signature } from "#core/problems/signature.ts";
import { mayAnswerByThrowing, writtenAnswerType } from "#core/problems/written-answer.ts";
import { Scanner } from "#core/values/scanner.ts";
import { findDelimitedHeadings, readDelimited } from "../../content/delimited.ts";
import { mistakeAt, type Entry } from "./entry.ts";
import { fieldFor } from "./fields.ts";

/** A cell of these types is the value itself. Any other is JSON. */
const TEXT_TYPES = ["string", "char"];
const THROWN_CELL = /^\s*\{\s*"?throws"?\s*:\s*true\s*\}\s*$/;

export interface Header {
  line: number;
  delimiter: string;
  columns: string[];
  /** Whether spaces follow its delimiters. Then those in the rows aren't data either. */
  isPadded: boolean;
}

/** The first line that names every `needed` parameter, or with none the answer. Titles may stand above it. */
export function findHeader(text: string, names: string[], needed = names): Header | undefined {
  const columnsOf = (cells: string[]): string[] => cells.map((cell) => fieldFor(cell, names));
  const namesAll = (cells: string[]): boolean =>
    new Set(needed.length > 0 ? needed : ["expected"]).isSubsetOf(new Set(columnsOf(cells)));
  // With one column, no comma should split a line.
  const found = findDelimitedHeadings(text, namesAll, "\t");
  if (!found) return undefined;
  const { line, delimiter, cells } = found;
  return {
    line,
    delimiter,
    columns: columnsOf(cells),
    isPadded: cells.some((cell) => /^ +\S/.test(cell)),
  };
}

export async function* csvEntries(
  text: string,
  header: Header,
  signature: Signature,
): AsyncGenerator<Entry> {
  const { columns, delimiter, isPadded } = header;
  const repeated = columns.find((name, index) => name && columns.indexOf(name) !== index);
  if (repeated)
    throw mistakeAt(header.line, { key: "errors.givenTwice", params: { name: repeated } });
  const types = new Map<string, string>([
    ["expected", writtenAnswerType(signature)],
    ...signature.parameters.map(({ name, type }) => [name, type] as const),
  ]);
  const isArgument = (name: string): boolean =>
    signature.parameters.some((one) => one.name === name);

  const rows = readDelimited(text, {
    delimiter,
    trim: isPadded,
    firstLine: header.line + 1,
    unclosedQuote: (line) => mistakeAt(line, { key: "errors.quoteUnclosed" }),
  });
  for await (const { line, cells } of rows) {
    if (cells.some((cell, index) => !columns[index] && cell.trim())) {
      throw mistakeAt(line, { key: "errors.cellWithoutColumn" });
    }
    if (!cells.some((cell) => cell.trim())) continue;
    const fields = columns.flatMap((name, index) => {
      const [cell, type] = [cells[index], types.get(name) ?? "string"];
      const isBlank = !cell?.trim() && !(TEXT_TYPES.includes(type) && isArgument(name));
      if (cell === undefined || isBlank) return [];
      const isThrown =
        name === "expected" && mayAnswerByThrowing(signature) && THROWN_CELL.test(cell);
      return [[name, isThrown ? THROWN : valueOf(cell, type, line)] as const];
    });
    yield { line, fields: Object.fromEntries(fields) };
  }
}

function valueOf(cell: string, type: string, line: number): unknown {
  if (TEXT_TYPES.includes(type)) return cell;
  const text = cell.trim();
  const isFloat = type === "float" || type === "float?";
  // 1,234 may be a thousand or one and a bit, and a spreadsheet's 1.2E+17 has lost its digits.
  const isRounded = !isFloat && /^-?\d[.,]\d+E\+\d+$/.test(text);
  if (isRounded || /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) {
    throw mistakeAt(line, { key: "errors.numberAmbiguous", params: { text: text.slice(0, 64) } });
  }
  const scanner = new Scanner(isFloat ? text.replace(",", ".") : text, line);
  try {
    const value = scanner.value();
    if (scanner.isAtEnd) return value;
  } catch (error) {
    // Within a list or an object, the scanner says more exactly what is wrong.
    if (/^[[{]/.test(text)) throw error;
  }
  throw mistakeAt(line, { key: "errors.cellType", params: { text: text.slice(0, 64), type } });
}
