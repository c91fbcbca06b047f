import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Button } from "../../controls/button.tsx";
import { Confirm } from "../../controls/dialog.tsx";
import type { Control } from "../../controls/faults.ts";
import { Form } from "../../controls/form.tsx";
import { Clashes, countUnchosen } from "../clashes.tsx";
import type { DefinitionEdit } from "./use-definition.ts";

interface DefinitionFormProps {
  edit: DefinitionEdit;
  /** What saving goes on to, and what the button then says. */
  next?: { action: string; go: () => void };
  reveal?: (control: Control) => void;
  /** What came of the last save, beside the button. */
  outcome?: ReactNode;
  children: ReactNode;
}

/** Fields of a definition, above a bar that saves them and settles clashes with another editor. */
export function DefinitionForm({
  edit,
  next,
  reveal,
  outcome,
  children,
}: DefinitionFormProps): ReactNode {
  const t = useTranslations("authoring");
  const { isChanged, conflict, save, drop } = edit;
  const unchosen = conflict ? countUnchosen(conflict.clashes, conflict.choices) : 0;
  const status = conflict
    ? t("editor.conflict", { count: unchosen })
    : t(isChanged ? "editor.unsaved" : "editor.saved");
  const footer = (button: ReactNode, notices: ReactNode): ReactNode => (
    <div className="bg-surface sticky bottom-3 z-20 grid gap-2 rounded-xl border p-3 shadow-lg">
      <div className="relative grid max-h-[50dvh] gap-3 overflow-y-auto empty:hidden">
        {isChanged && notices}
        {outcome}
        {conflict && (
          <Clashes
            clashes={conflict.clashes}
            sides={{ ours: t("clashes.yours"), theirs: t("clashes.theirs") }}
            choices={conflict.choices}
            onChange={conflict.choose}
          />
        )}
      </div>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="text-muted min-w-32 flex-1 px-1 text-sm">
          {status}
        </p>
        {isChanged && (
          <Confirm
            button={<Button>{t("editor.undo")}</Button>}
            title={t("editor.undo")}
            consequence={t("editor.undoConsequence")}
            onConfirm={drop}
          />
        )}
        {button}
      </div>
    </div>
  );

  return (
    <Form
      action={conflict ? t("editor.combine") : (next?.action ?? t("editor.save"))}
      onSend={() => save().then(next?.go)}
      unsaved={isChanged}
      disabled={!isChanged || unchosen > 0}
      reveal={reveal}
      footer={footer}
    >
      {children}
    </Form>
  );
}
