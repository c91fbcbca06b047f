import { autocompletion, completeFromList } from "@codemirror/autocomplete";
import { setDiagnostics } from "@codemirror/lint";
import { Compartment, StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Assisted } from "../assistant/marks.ts";

const THEME = EditorView.theme({
  ".cm-tooltip": { background: "var(--color-surface)", color: "var(--color-ink)" },
  ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "8px 12px" },
});

export function assisted(view: EditorView): Assisted {
  const completions = new Compartment();
  view.dispatch({ effects: StateEffect.appendConfig.of([THEME, completions.of([])]) });
  return {
    markMistakes(marks) {
      const { doc } = view.state;
      const diagnostics = marks.map(({ line, from, to, message }) => {
        const text = doc.line(Math.min(line, doc.lines));
        const at = (column: number): number => Math.min(text.from + column - 1, text.to);
        return { from: at(from), to: at(to), severity: "error" as const, message };
      });
      view.dispatch(setDiagnostics(view.state, diagnostics));
    },
    completeNames(names) {
      // None is chosen until it is tapped, so Enter still ends a line.
      const settings = { override: [completeFromList(names)], selectOnOpen: false, icons: false };
      view.dispatch({ effects: completions.reconfigure(autocompletion(settings)) });
    },
  };
}
