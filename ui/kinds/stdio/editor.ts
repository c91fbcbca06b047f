import type { KindEditor } from "../editor.ts";
import { textOnOneLine } from "../text-on-one-line.ts";
import { FlagsField } from "./flags-field.tsx";
import { StdioTestFields } from "./test-fields.tsx";

export const STDIO_EDITOR: KindEditor = {
  referenceLead: "stdio.editor.referenceLead",
  JudgingFields: FlagsField,
  hasLegacyExport: true,
  TestFields: StdioTestFields,
  showOnOneLine: textOnOneLine,
};
