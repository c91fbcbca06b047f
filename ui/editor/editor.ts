import type { ProgramError } from "#core/judging/grading.ts";
import type { Assisted } from "./assistant/marks.ts";

interface EditorOptions {
  source: string;
  language: string;
  label: string;
  onChange: (source: string) => void;
}

/** What the workspace asks of Monaco and of CodeMirror alike. */
export interface Editor extends Assisted {
  /** As an edit, so that it can be undone. */
  setSource(source: string): void;
  /** Types at the cursor. */
  insert(text: string): void;
  markError(error: ProgramError | undefined): void;
  /** Shows where a recorded run stands, and leaves the cursor and the focus alone. */
  markStep(line: number | undefined): void;
  goToLine(line: number): void;
  dispose(): void;
}

export type MountEditor = (element: HTMLElement, options: EditorOptions) => Editor;
