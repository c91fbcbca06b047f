import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RoundChoices } from "#core/api/rounds.ts";
import { FEEDBACK_LEVELS } from "#core/rounds/rules.ts";
import { Checkbox } from "../../controls/checkbox.tsx";
import { Choice } from "../../controls/choice.tsx";
import { Form } from "../../controls/form.tsx";
import { ExamPart } from "./exam-part.tsx";
import { Part, type PartProps } from "./part.tsx";
import { ProblemsPart } from "./problems-part.tsx";
import { ScoringPart } from "./scoring-part.tsx";
import { TimesPart } from "./times-part.tsx";

interface RoundFormProps extends PartProps {
  choices: RoundChoices;
  action: string;
  unsaved: boolean;
  onSend: () => Promise<void>;
  /** What to know before sending. */
  children?: ReactNode;
}

/** Only for the browser, whose list of time zones is not the server's. */
export function RoundForm(props: RoundFormProps): ReactNode {
  const { choices, action, unsaved, onSend, children, ...part } = props;
  return (
    <Form action={action} unsaved={unsaved} onSend={onSend}>
      <TimesPart {...part} />
      <ProblemsPart {...part} choices={choices.problems} />
      <ScoringPart {...part} />
      <HelpPart {...part} choices={choices.languages} />
      <ExamPart {...part} />
      {children}
    </Form>
  );
}

function HelpPart(props: PartProps & { choices: RoundChoices["languages"] }): ReactNode {
  const { settings, change, choices } = props;
  const t = useTranslations("rounds");
  const { languages, feedback } = settings;
  const effect = t(`levels.${feedback}.effect`);
  const isOffBoards = settings.kind === "assignment" && feedback === "verdicts";
  function toggle(id: string): void {
    const others = languages.filter((other) => other !== id);
    change({ languages: languages.includes(id) ? others : [...others, id] });
  }
  return (
    <Part title={t("form.allowed")}>
      <Choice
        label={t("feedback")}
        hint={isOffBoards ? `${effect} ${t("levels.verdicts.offBoards")}` : effect}
        options={FEEDBACK_LEVELS}
        nameOf={(level) => t(`levels.${level}.name`)}
        value={feedback}
        onChange={(level) => change({ feedback: level })}
      />
      <fieldset>
        <legend className="text-sm font-medium">{t("languages")}</legend>
        <div className="mt-1.5 flex min-h-10 flex-wrap items-center gap-x-4 gap-y-1">
          {choices.map(({ id, name }) => (
            <Checkbox
              key={id}
              name="languages"
              label={<bdi>{name}</bdi>}
              checked={languages.includes(id)}
              onChange={() => toggle(id)}
            />
          ))}
        </div>
        <p className="text-muted mt-1 text-xs">{t("form.languagesHint")}</p>
      </fieldset>
    </Part>
  );
}
