import type { KindEditor } from "../editor.ts";

export const UNIT_EDITOR: KindEditor = { referenceLead: "unit.editor.referenceLead" };
