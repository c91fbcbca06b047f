import type { Program } from "../judging/program.ts";

export const TOOLS = ["validator", "generator", "checker"] as const;
export type Tool = (typeof TOOLS)[number];
export const TOOL_LANGUAGES = ["typescript", "python"] as const;
export type ToolLanguage = (typeof TOOL_LANGUAGES)[number];

/** A problem's own programs, run in a sandbox like any submission. */
export interface Tools extends Partial<Record<Tool, string>> {
  /** Of those that are not in TypeScript. Absent where there is none. */
  toolLanguages?: Partial<Record<Tool, ToolLanguage>>;
}

export type ToolProgram = Program & { language: ToolLanguage };

export function toolOf(tools: Tools, tool: Tool): ToolProgram | undefined {
  const source = tools[tool];
  if (source === undefined) return undefined;
  return { language: tools.toolLanguages?.[tool] ?? "typescript", source };
}

export function toolsIn(tools: Tools): ToolProgram[] {
  return TOOLS.flatMap((tool) => toolOf(tools, tool) ?? []);
}

/** In the one form that a problem stores, so that equal tools hash alike. */
export function toolsFrom(programOf: (tool: Tool) => ToolProgram | undefined): Tools {
  const tools: Tools = { toolLanguages: undefined };
  for (const tool of TOOLS) {
    const { source, language = "typescript" } = programOf(tool) ?? {};
    tools[tool] = source;
    if (language !== "typescript") (tools.toolLanguages ??= {})[tool] = language;
  }
  return tools;
}
