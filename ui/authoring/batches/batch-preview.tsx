import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { BatchEntry, StartRequest } from "#core/api/imports.ts";
import { Button } from "../../controls/button.tsx";
import { Checkbox } from "../../controls/checkbox.tsx";
import { Form } from "../../controls/form.tsx";
import { Notice } from "../../controls/notice.tsx";
import { DialogFoot } from "../dialog-foot.tsx";
import { EntryList } from "./entry-list.tsx";

interface BatchPreviewProps {
  entries: BatchEntry[];
  onStart: (request: StartRequest) => Promise<unknown>;
  /** The button that drops it. */
  discard: ReactNode;
}

export function BatchPreview({ entries, onStart, discard }: BatchPreviewProps): ReactNode {
  const t = useTranslations("imports");
  const having = (...statuses: BatchEntry["status"][]): BatchEntry[] =>
    entries.filter(({ status }) => statuses.includes(status));
  const numbersOf = (some: BatchEntry[]): number[] => some.map(({ number }) => number);
  const offered = having("new", "changed");
  const [take, setTake] = useState(numbersOf(having("new")));
  const [replace, setReplace] = useState(true);

  const others = (
    <>
      <EntryList
        title={t("present", { count: having("unchanged").length })}
        entries={having("unchanged")}
      />
      <EntryList
        title={t("leftOut", { count: having("left_out").length })}
        entries={having("left_out")}
      />
    </>
  );
  if (offered.length === 0) {
    return (
      <>
        <Notice>{t("nothingNew")}</Notice>
        {others}
        {discard}
      </>
    );
  }
  return (
    <Form
      action={t("start", { count: take.length })}
      unsaved={false}
      disabled={take.length === 0}
      onSend={() => onStart({ take, replace })}
      footer={(button, notices) => (
        <DialogFoot>
          {notices}
          <div className="flex flex-wrap justify-end gap-2">
            {discard}
            {button}
          </div>
        </DialogFoot>
      )}
    >
      <Notice>{t("previewLead")}</Notice>
      <EntryList
        title={t("offered", { count: offered.length })}
        entries={offered}
        nameOf={({ number, name }) => (
          <Checkbox
            label={<bdi>{name}</bdi>}
            checked={take.includes(number)}
            onChange={(isTaken) =>
              setTake(isTaken ? [...take, number] : take.filter((one) => one !== number))
            }
          />
        )}
      />
      <div className="flex flex-wrap gap-2">
        <Button onClick={() => setTake(numbersOf(offered))}>{t("all")}</Button>
        <Button onClick={() => setTake([])}>{t("none")}</Button>
      </div>
      {having("changed").length > 0 && (
        <Checkbox
          label={t("replace")}
          hint={t("replaceHint")}
          checked={replace}
          onChange={setReplace}
        />
      )}
      {others}
    </Form>
  );
}
