import { transform } from "sucrase";
import type { CallSpec } from "../../sandbox/protocol.ts";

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
