/** The comments right above a test that give its weight and its message. */
import type { Test } from "#core/problems/problem.ts";
import { MAX_MESSAGE_CHARS, MAX_WEIGHT } from "#core/problems/test-notes.ts";
import { mistakeIn } from "../../files/text-files.ts";

const COMMENT = /^\s*(?:#|\/\/)\s*(.*?)\s*$/;
const SETTING = /^(weight|message)\s*:\s*(.*)$/i;

/** `line` is where the test's definition begins, from 1. */
export function annotationsOf(
  file: string,
  lines: string[],
  line = 1,
): Pick<Test, "weight" | "message"> {
  const found: Pick<Test, "weight" | "message"> = {};
  for (let at = line - 1; at > 0; at--) {
    const comment = COMMENT.exec(lines[at - 1] ?? "")?.[1];
    if (comment === undefined) break;
    const [, key, value = ""] = SETTING.exec(comment) ?? [];
    if (key?.toLowerCase() === "weight") {
      if (!/^\d+(\.\d+)?$/.test(value) || Number(value) > MAX_WEIGHT)
        throw mistakeIn(file, { key: "unit.weightForm", params: { limit: MAX_WEIGHT } }, at);
      found.weight ??= Number(value);
    } else if (key && value) {
      if (value.length > MAX_MESSAGE_CHARS)
        throw mistakeIn(
          file,
          { key: "unit.messageSize", params: { limit: MAX_MESSAGE_CHARS } },
          at,
        );
      found.message = found.message === undefined ? value : `${value} ${found.message}`;
    }
  }
  return found;
}
