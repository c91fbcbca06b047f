import * as monaco from "monaco-editor";
import type { Assisted } from "../assistant/marks.ts";

export function assisted(model: monaco.editor.ITextModel): Assisted {
  let names: string[] = [];
  // Only providers whose selectors are equally narrow are asked together. Monaco's own, for words
  // that are in the text already, has the widest, but its TypeScript service names its languages.
  const language = model.getLanguageId();
  const selector = language.endsWith("script") ? language : "*";
  const provider = monaco.languages.registerCompletionItemProvider(selector, {
    provideCompletionItems(asked, position) {
      const { startColumn } = asked.getWordUntilPosition(position);
      const range = monaco.Range.fromPositions(position.with(undefined, startColumn), position);
      const written = new Set(asked.getValue().match(/\w+/g));
      const kind = monaco.languages.CompletionItemKind.Variable;
      const absent = asked === model ? names.filter((name) => !written.has(name)) : [];
      return { suggestions: absent.map((label) => ({ label, insertText: label, kind, range })) };
    },
  });
  model.onWillDispose(() => provider.dispose());

  return {
    markMistakes(marks) {
      const markers = marks.map(({ line, from, to, message }) => ({
        message,
        severity: monaco.MarkerSeverity.Error,
        startLineNumber: line,
        endLineNumber: line,
        startColumn: from,
        endColumn: to,
      }));
      monaco.editor.setModelMarkers(model, "linter", markers);
    },
    completeNames(given) {
      names = given;
    },
  };
}
