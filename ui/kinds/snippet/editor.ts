import type { KindEditor } from "../editor.ts";
import { textOnOneLine } from "../text-on-one-line.ts";
import { SnippetTestFields } from "./fields.tsx";

export const SNIPPET_EDITOR: KindEditor = {
  referenceLead: "snippet.referenceLead",
  hasOneLanguage: true,
  TestFields: SnippetTestFields,
  showOnOneLine: (json) =>
    textOnOneLine(json.replace(/^\{"code":/, "").replace('","stdin":"', " ⌨ ")),
  uploadSample: () => '- input: { code: "print(…)" }',
};
