import { transform } from "sucrase";
import type { CallSpec } from "../../sandbox/protocol.ts";

export const SCRIPT_FILE = /\.[cm]?[jt]s$/;
/** What `require` can load. */
export const MODULE_FILE = /\.(?:[cm]?[jt]s|json)$/;
export const MODULE_PARAMETERS = "exports, require, module, __filename, __dirname";
const MODULE_SYNTAX = /\b(import|export)\b/;

/** Plain JavaScript, line for line. It stays in sloppy mode unless its author asks otherwise. */
export function toJavaScript({ language, source }: Pick<CallSpec, "language" | "source">): string {
  const text = source.replace(/^#!/, "//");
  if (language !== "typescript" && !MODULE_SYNTAX.test(text)) return text;
  try {
    const { code } = transform(text, {
      transforms: language === "typescript" ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    });
    return code.replace(/^"use strict";/, "");
  } catch (error) {
    // To sucrase the end of the source is a token like any other.
    if (
      error instanceof SyntaxError &&
      "pos" in error &&
      Number(error.pos) >= text.trimEnd().length
    )
      error.message = error.message.replace("Unexpected token", "Unexpected end of input");
    throw error;
  }
}

/** A file as the body of a CommonJS module. Throws its syntax error. */
export function moduleCodeOf(name: string, source: string): string {
  if (name.endsWith(".json")) return `module.exports = JSON.parse(${JSON.stringify(source)});`;
  return toJavaScript({ language: name.endsWith("ts") ? "typescript" : "javascript", source });
}

/** In place of a given file that is broken. It may be only there to be read, so only loading it fails. */
export function brokenModuleCode(name: string, error: unknown): string {
  return `throw ${JSON.stringify(`${name}: ${String(error)}`)}`;
}
