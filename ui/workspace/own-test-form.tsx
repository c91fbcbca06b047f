import { Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { Form } from "../controls/form.tsx";
import type { OwnTestProps } from "../kinds/kind.ts";
import { viewOf } from "../kinds/kinds.ts";
import { StepButton } from "../stepping/step-button.tsx";

interface OwnTestFormProps extends OwnTestProps {
  onRun: () => Promise<void>;
  onStep: (() => void) | undefined;
  onRemove: () => void;
}

/** It is saved as it is typed, like code, so its button only runs it. */
export function OwnTestForm({ onRun, onStep, onRemove, ...props }: OwnTestFormProps): ReactNode {
  const t = useTranslations();
  const { ownTests, unansweredNote = "stdio.noOracle", OwnTestFields } = viewOf(props.problem);
  const footer = (button: ReactNode, notices: ReactNode): ReactNode => (
    <>
      {notices}
      <div className="flex flex-wrap items-center gap-2">
        {button}
        {onStep && (
          <StepButton
            onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && onStep()}
          />
        )}
        <Button variant="quiet" icon={Trash2} onClick={onRemove}>
          {t("workspace.removeTest")}
        </Button>
      </div>
      <p className="text-muted text-xs">
        {t(ownTests(props.problem) === "answered" ? "workspace.oracleAnswers" : unansweredNote)}
      </p>
    </>
  );
  return (
    <Form action={t("workspace.runCase")} onSend={onRun} unsaved={false} footer={footer}>
      <OwnTestFields {...props} />
    </Form>
  );
}
