import type { KindName } from "#core/problems/problem.ts";
import { CONSOLE_EDITOR } from "./console/editor.tsx";
import type { KindEditor } from "./editor.ts";
import { FUNCTION_EDITOR } from "./function/editor.tsx";
import { SNIPPET_EDITOR } from "./snippet/editor.ts";
import { STDIO_EDITOR } from "./stdio/editor.ts";
import { UNIT_EDITOR } from "./unit/editor.ts";

const EDITORS: Record<KindName, KindEditor> = {
  function: FUNCTION_EDITOR,
  snippet: SNIPPET_EDITOR,
  stdio: STDIO_EDITOR,
  console: CONSOLE_EDITOR,
  unit: UNIT_EDITOR,
};

export function editorOf(kind: KindName): KindEditor {
  return EDITORS[kind];
}
