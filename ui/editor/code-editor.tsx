import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useRef, type ReactNode } from "react";
import { syntaxOf } from "#core/judging/program.ts";
import type { Problem } from "#core/api/problems.ts";
import type { ProgramError } from "#core/judging/grading.ts";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { useAssistant } from "./assistant/use-assistant.ts";
import type { Editor } from "./editor.ts";
import { SymbolKeys } from "./symbol-keys.tsx";
import { useEditorMount } from "./use-editor-mount.ts";

interface CodeEditorProps {
  source: string;
  language: string;
  onChange: (source: string) => void;
  /** For a solution of it, mistakes are marked and names completed. */
  problem?: Problem;
  error?: ProgramError;
  /** The cursor goes there whenever this is a new object. */
  jump?: { line: number };
  stepLine?: number;
}

/** Fills its parent. */
export function CodeEditor({
  source,
  language,
  onChange,
  problem,
  error,
  jump,
  stepLine,
}: CodeEditorProps): ReactNode {
  const t = useTranslations("workspace");
  const label = t("editor");
  const { mount, failure, isTouch } = useEditorMount();
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);

  const currentSource = useEffectEvent(() => source);
  const reportChange = useEffectEvent(onChange);
  useEffect(() => {
    if (!mount || !element.current) return;
    const options = {
      source: currentSource(),
      language: syntaxOf(language),
      label,
      onChange: reportChange,
    };
    const mounted = mount(element.current, options);
    editor.current = mounted;
    return () => {
      editor.current = undefined;
      mounted.dispose();
    };
  }, [mount, language, label]);

  useEffect(() => editor.current?.setSource(source), [source]);
  useEffect(() => editor.current?.markError(error), [mount, error]);
  useEffect(() => editor.current?.markStep(stepLine), [mount, language, stepLine]);
  useEffect(() => jump && editor.current?.goToLine(jump.line), [mount, jump]);
  const mistake = useAssistant(editor, mount, problem, { language, source });

  return (
    <div className="flex h-full min-h-0 flex-col">
      {!mount && (failure ? <FailureNotice failure={failure} /> : <Loading />)}
      {/* Monaco is blank on a right-to-left page without its own direction. */}
      <div ref={element} dir="ltr" className="min-h-0 flex-1 overflow-hidden" />
      {/* A finger can't hover over a mark. */}
      {isTouch && mistake && (
        <p className="bg-bad-soft text-bad shrink-0 px-3 py-1.5 text-sm wrap-anywhere">
          {t("mistake", { line: mistake.line, message: mistake.message })}
        </p>
      )}
      {isTouch && <SymbolKeys onKey={(symbol) => editor.current?.insert(symbol)} />}
    </div>
  );
}
