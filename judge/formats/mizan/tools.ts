import path from "node:path";
import {
  TOOL_LANGUAGES,
  TOOLS,
  toolsFrom,
  type Tool,
  type ToolProgram,
  type Tools,
} from "#core/problems/tools.ts";
import { mistakeIn, readOptionalText } from "../../files/text-files.ts";
import { MAX_SOURCE_KB } from "./solutions.ts";
import { extensionOf } from "./write.ts";

export async function readTools(folder: string): Promise<Tools> {
  const found = new Map<Tool, ToolProgram>();
  for (const tool of TOOLS) {
    for (const language of TOOL_LANGUAGES) {
      const file = path.join(folder, tool + extensionOf(language));
      const source = await readOptionalText(file, MAX_SOURCE_KB);
      if (source === undefined) continue;
      if (found.has(tool)) throw mistakeIn(file, { key: "judge.toolTwice", params: { tool } });
      found.set(tool, { language, source });
    }
  }
  return toolsFrom((tool) => found.get(tool));
}
