import type { KindName } from "#core/problems/problem.ts";
import { CONSOLE_VIEW } from "./console/view.ts";
import { FUNCTION_VIEW } from "./function/view.ts";
import type { KindView } from "./kind.ts";
import { SNIPPET_VIEW } from "./snippet/view.ts";
import { STDIO_VIEW } from "./stdio/view.ts";
import { UNIT_VIEW } from "./unit/view.ts";

const VIEWS: Record<KindName, KindView> = {
  function: FUNCTION_VIEW,
  snippet: SNIPPET_VIEW,
  stdio: STDIO_VIEW,
  console: CONSOLE_VIEW,
  unit: UNIT_VIEW,
};

export function viewOf({ kind }: { kind: KindName }): KindView {
  return VIEWS[kind];
}
