import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { go } from "@codemirror/legacy-modes/mode/go";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { Compartment, Transaction, type Extension, type Line } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { MountEditor } from "../editor.ts";
import { assisted } from "./assisted.ts";

const FOUR_SPACES = indentUnit.of("    ");
const SYNTAXES: Record<string, Extension> = {
  javascript: javascript(),
  typescript: javascript({ typescript: true }),
  python: [python(), FOUR_SPACES],
  // Tokenizers, which are far smaller than these languages' parsers.
  c: [StreamLanguage.define(c), FOUR_SPACES],
  cpp: [StreamLanguage.define(cpp), FOUR_SPACES],
  java: [StreamLanguage.define(java), FOUR_SPACES],
  go: [StreamLanguage.define(go), indentUnit.of("\t")],
  rust: [StreamLanguage.define(rust), FOUR_SPACES],
};

const THEME = EditorView.theme({
  // Below 16px, iOS zooms in on the editor when it gets the focus.
  "&": { height: "100%", fontSize: "16px" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "var(--font-mono)", fontVariantLigatures: "none" },
  ".cm-content": { caretColor: "var(--color-ink)", paddingBlock: "12px" },
  ".cm-gutters": {
    background: "var(--color-surface)",
    color: "var(--color-muted)",
    border: "none",
  },
});

const ERROR_LINE = Decoration.line({ class: "bg-bad-soft" });
const STEP_LINE = Decoration.line({ class: "step-line" });

export const mountEditor: MountEditor = (element, { source, language, label, onChange }) => {
  const errorMark = new Compartment();
  const stepMark = new Compartment();
  const view = new EditorView({
    parent: element,
    doc: source,
    extensions: [
      THEME,
      SYNTAXES[language] ?? [],
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      keymap.of([...defaultKeymap, ...historyKeymap, indentWithTab]),
      errorMark.of([]),
      stepMark.of([]),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        const isOwnEdit = transactions.some((edit) => edit.annotation(Transaction.remote));
        if (docChanged && !isOwnEdit) onChange(state.doc.toString());
      }),
    ],
  });
  const lineAt = (line: number): Line => view.state.doc.line(Math.min(line, view.state.doc.lines));

  return {
    ...assisted(view),
    setSource(insert) {
      if (insert === view.state.doc.toString()) return;
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: Transaction.remote.of(true) });
    },
    insert(text) {
      const typed = text === "\t" ? view.state.facet(indentUnit) : text;
      view.dispatch(view.state.replaceSelection(typed), {
        scrollIntoView: true,
        userEvent: "input.type",
      });
      view.focus();
    },
    markError(error) {
      const marks = Decoration.set(error?.line ? [ERROR_LINE.range(lineAt(error.line).from)] : []);
      view.dispatch({ effects: errorMark.reconfigure(EditorView.decorations.of(marks)) });
    },
    markStep(line) {
      const starts = line ? [lineAt(line).from] : [];
      const marks = Decoration.set(starts.map((from) => STEP_LINE.range(from)));
      const scrolls = starts.map((from) => EditorView.scrollIntoView(from));
      view.dispatch({
        effects: [stepMark.reconfigure(EditorView.decorations.of(marks)), ...scrolls],
      });
    },
    goToLine(line) {
      view.dispatch({ selection: { anchor: lineAt(line).from }, scrollIntoView: true });
      view.focus();
    },
    dispose: () => view.destroy(),
  };
};
