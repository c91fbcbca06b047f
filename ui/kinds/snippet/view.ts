import { FUNCTION_VIEW } from "../function/view.ts";
import type { KindView } from "../kind.ts";

export const SNIPPET_VIEW: KindView = { ...FUNCTION_VIEW, isDrawn: false };
