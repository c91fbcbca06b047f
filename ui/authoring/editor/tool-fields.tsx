import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { KindName } from "#core/problems/problem.ts";
import { TOOL_LANGUAGES, TOOLS, type Tool, type ToolLanguage } from "#core/problems/tools.ts";
import { Button } from "../../controls/button.tsx";
import { CardSection } from "../../controls/section.tsx";
import { editorOf } from "../../kinds/editors.ts";
import { CodeBox } from "./code-box.tsx";
import type { FieldsProps } from "./fields.ts";
import { LanguageSelect, type AuthoringLanguage } from "./language-select.tsx";
import { toolTemplate } from "./tool-templates.ts";

interface ToolFieldsProps extends FieldsProps {
  kind: KindName;
  languages: AuthoringLanguage[];
}

export function ToolFields(props: ToolFieldsProps): ReactNode {
  const hasChecker = props.definition.manifest.comparison === "checker";
  return (
    <div className="grid gap-4">
      {TOOLS.filter((tool) => tool !== "checker" || hasChecker).map((tool) => (
        <OneTool key={tool} tool={tool} {...props} />
      ))}
    </div>
  );
}

function OneTool({
  kind,
  tool,
  languages,
  definition,
  onChange,
}: ToolFieldsProps & { tool: Tool }): ReactNode {
  const t = useTranslations("authoring.code");
  const hasRanges = editorOf(kind).signature !== undefined;
  const lead = hasRanges || tool === "checker" ? t(`${tool}Lead`) : t(`${tool}LeadNoRanges`);
  const source = definition[tool];
  const set = (changed: string | undefined): void => onChange({ [tool]: changed });
  const language = definition.toolLanguages?.[tool] ?? "typescript";
  const templateIn = (one: ToolLanguage): string =>
    toolTemplate(tool, definition.manifest.signature, one, hasRanges);
  const authorsLanguage =
    TOOL_LANGUAGES.find((one) => one === definition.reference.language) ?? language;
  // What an author has written stays, to be translated.
  const writeIn = (next: ToolLanguage): void =>
    onChange({
      toolLanguages: { ...definition.toolLanguages, [tool]: next },
      [tool]: source === undefined || source === templateIn(language) ? templateIn(next) : source,
    });
  return (
    <CardSection title={t(tool)} lead={lead}>
      {source === undefined ? (
        <Button icon={Plus} className="self-start" onClick={() => writeIn(authorsLanguage)}>
          {t("write")}
        </Button>
      ) : (
        <>
          <div className="sm:w-48">
            <LanguageSelect
              label={t("language")}
              languages={languages.filter(({ id }) => TOOL_LANGUAGES.some((one) => one === id))}
              value={language}
              onChange={(next) => writeIn(next as ToolLanguage)}
            />
          </div>
          <CodeBox language={language} source={source} onChange={set} />
        </>
      )}
      {source !== undefined && tool !== "checker" && (
        <Button variant="quiet" icon={Trash2} className="self-start" onClick={() => set(undefined)}>
          {t("remove")}
        </Button>
      )}
    </CardSection>
  );
}
