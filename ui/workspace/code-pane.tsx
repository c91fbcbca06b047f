import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import type { Problem } from "#core/api/problems.ts";
import type { ProgramError } from "#core/judging/grading.ts";
import { Select } from "../controls/field.tsx";
import { Notice } from "../controls/notice.tsx";
import { CodeEditor } from "../editor/code-editor.tsx";
import { useEditorMount } from "../editor/use-editor-mount.ts";
import { Clash } from "./saving/clash.tsx";
import { SaveNotices, SaveStatus } from "./saving/save-status.tsx";
import { nameOf, VISITOR } from "./saving/stored-work.ts";
import type { Work } from "./saving/use-work.ts";
import { VisitorsWork } from "./saving/visitors-work.tsx";
import type { Code } from "./use-code.ts";

interface CodePaneProps {
  problem: Problem;
  work: Work;
  code: Code;
  error: ProgramError | undefined;
  jump: { line: number } | undefined;
  stepLine?: number;
  actions?: ReactNode;
}

export function CodePane(props: CodePaneProps): ReactNode {
  const { problem, work, code, error, jump, stepLine, actions } = props;
  const t = useTranslations("workspace");
  const { language, source, rival, newerIn } = code;
  // Their dialogs follow the editor, so that the statement need not wait for them.
  const { mount } = useEditorMount();
  const { data: tools } = useSWRImmutable(mount && "code-tools", () => import("./code-tools.tsx"));
  return (
    <div className="flex h-full flex-col">
      <div className="flex shrink-0 flex-wrap items-center gap-1 border-b p-1.5">
        <Select
          aria-label={t("language")}
          className="max-w-48 truncate"
          value={language}
          onChange={(event) => code.chooseLanguage(event.target.value)}
        >
          {problem.languages.map(({ id, name, unavailable, isUnfit }) => (
            <option key={id} value={id} disabled={unavailable !== undefined}>
              {isUnfit ? `${name} — ${unavailable ?? ""}` : name}
            </option>
          ))}
        </Select>
        <div className="flex w-19 gap-1">
          {tools && <tools.CodeTools work={work} code={code} />}
        </div>
        <SaveStatus work={work} />
        <div className="ms-auto">{actions}</div>
      </div>
      <div className="grid gap-1.5 px-1.5 pt-1.5 empty:hidden">
        {problem.languages.map(
          ({ id, name, unavailable, isUnfit }) =>
            unavailable &&
            !isUnfit && <Notice key={id}>{t("languageOff", { name, cause: unavailable })}</Notice>,
        )}
        <SaveNotices work={work} />
        {work.key.owner !== VISITOR && !work.hasSessionEnded && !problem.closedExamId && (
          <VisitorsWork problem={problem} work={work} onTakeCode={code.chooseLanguage} />
        )}
        {newerIn && (
          <Notice tone="accent">
            {t.rich("newerIn", {
              language: newerIn.name,
              open: (text) => (
                <button
                  type="button"
                  className="cursor-pointer underline"
                  onClick={() => code.chooseLanguage(newerIn.id)}
                >
                  {text}
                </button>
              ),
            })}
          </Notice>
        )}
      </div>
      <div className="min-h-0 flex-1">
        {rival === undefined ? (
          // A new editor for each person, or Undo would bring back the last one's code.
          <CodeEditor
            key={nameOf(work.key)}
            source={source}
            language={language}
            onChange={code.type}
            problem={problem}
            error={error}
            jump={jump}
            stepLine={stepLine}
          />
        ) : (
          <Clash here={source} elsewhere={rival} onChoose={code.settleClash} />
        )}
      </div>
    </div>
  );
}
