import * as monaco from "monaco-editor";
import { currentTheme, onThemeChange } from "../../theme/theme.ts";
import type { MountEditor } from "../editor.ts";
import { assisted } from "./assisted.ts";

const FONT = "JetBrains Mono Variable";

self.MonacoEnvironment = {
  getWorker: (_id, label) => {
    const name = label === "typescript" || label === "javascript" ? "typescript" : "base";
    return new Worker(`/monaco/${name}-worker.js`, { type: "module" });
  },
};

// The sandbox has the language and a console, but no DOM to complete.
for (const defaults of [
  monaco.typescript.javascriptDefaults,
  monaco.typescript.typescriptDefaults,
]) {
  defaults.setCompilerOptions({
    ...defaults.getCompilerOptions(),
    lib: ["esnext"],
    target: monaco.typescript.ScriptTarget.ESNext,
  });
  defaults.setDiagnosticsOptions({ noSemanticValidation: true });
  defaults.addExtraLib("declare const console: { log(...values: unknown[]): void };");
}

const TOKEN_COLOURS = {
  comment: "muted",
  keyword: "code-keyword",
  type: "code-name",
  string: "good",
  number: "warn",
};

/** One of the site's colours as it is now. Monaco takes only hexadecimal. */
function colourOf(name: string): string {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `var(--color-${name})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, "0")).join("")}`;
}

function followTheme(): void {
  const rules = Object.entries(TOKEN_COLOURS).map(([token, name]) => ({
    token,
    foreground: colourOf(name),
  }));
  monaco.editor.defineTheme("mizan", {
    base: currentTheme() === "dark" ? "vs-dark" : "vs",
    inherit: true,
    rules,
    colors: {
      "editor.background": colourOf("surface"),
      "editor.foreground": colourOf("ink"),
      "editorLineNumber.foreground": colourOf("muted"),
      "editorLineNumber.activeForeground": colourOf("ink"),
      "editorBracketHighlight.foreground1": colourOf("code-name"),
      "editorBracketHighlight.foreground2": colourOf("good"),
      "editorBracketHighlight.foreground3": colourOf("warn"),
      focusBorder: colourOf("surface"),
    },
  });
  monaco.editor.setTheme("mizan");
}
followTheme();
onThemeChange(followTheme);
void document.fonts.load(`14px "${FONT}"`).then(monaco.editor.remeasureFonts);

export const mountEditor: MountEditor = (element, { source, language, label, onChange }) => {
  const model = monaco.editor.createModel(source, language);
  model.setEOL(monaco.editor.EndOfLineSequence.LF);
  const editor = monaco.editor.create(element, {
    model,
    ariaLabel: label,
    automaticLayout: true,
    fontFamily: `"${FONT}", "Vazirmatn Variable", monospace`,
    fontSize: 14,
    lineHeight: 22,
    lineNumbersMinChars: 3,
    padding: { top: 12, bottom: 12 },
    showUnused: false,
    minimap: { enabled: false },
    stickyScroll: { enabled: false },
    scrollbar: { useShadows: false, alwaysConsumeMouseWheel: false },
    scrollBeyondLastLine: false,
    overviewRulerLanes: 0,
    overviewRulerBorder: false,
    renderFinalNewline: "on",
    renderLineHighlight: "none",
    fixedOverflowWidgets: true,
    // Its own menu speaks only English; the browser's speaks the reader's language.
    contextmenu: false,
    // With it a paste lands a moment later, and Ctrl+Enter straight after would run the old code.
    pasteAs: { enabled: false },
    unicodeHighlight: { allowedLocales: { ar: true, fa: true }, includeComments: false },
  });

  const stepMark = editor.createDecorationsCollection();
  let isOwnEdit = false;
  model.onDidChangeContent(() => {
    if (!isOwnEdit) onChange(model.getValue());
  });
  // Tab indents, so Escape then Tab is the keyboard's way out.
  editor.onKeyDown(({ keyCode }) => {
    if (keyCode === monaco.KeyCode.Tab || keyCode === monaco.KeyCode.Shift) return;
    editor.updateOptions({ tabFocusMode: keyCode === monaco.KeyCode.Escape });
  });
  editor.onDidBlurEditorText(() => editor.updateOptions({ tabFocusMode: false }));

  return {
    ...assisted(model),
    setSource(text) {
      if (text === model.getValue()) return;
      isOwnEdit = true;
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text }], () => null);
      isOwnEdit = false;
    },
    insert: (text) => editor.trigger("keyboard", "type", { text }),
    markError(error) {
      const line = Math.min(error?.line ?? 0, model.getLineCount());
      const markers = error && line > 0 ? [markerAt(model, line, error.text)] : [];
      monaco.editor.setModelMarkers(model, "judge", markers);
    },
    markStep(line) {
      const options = { isWholeLine: true, className: "step-line" };
      stepMark.set(line ? [{ range: new monaco.Range(line, 1, line, 1), options }] : []);
      if (line) editor.revealLineInCenterIfOutsideViewport(line);
    },
    goToLine(lineNumber) {
      editor.setPosition({ lineNumber, column: 1 });
      editor.revealLineInCenter(lineNumber);
      editor.focus();
    },
    dispose() {
      editor.dispose();
      model.dispose();
    },
  };
};

function markerAt(
  model: monaco.editor.ITextModel,
  line: number,
  message: string,
): monaco.editor.IMarkerData {
  return {
    message,
    severity: monaco.MarkerSeverity.Error,
    startLineNumber: line,
    endLineNumber: line,
    startColumn: model.getLineFirstNonWhitespaceColumn(line),
    endColumn: model.getLineMaxColumn(line),
  };
}
