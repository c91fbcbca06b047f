import { useFormatter, useTranslations } from "next-intl";
import { useId, useState, type ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import type { Verification } from "#core/api/authoring.ts";
import { useAction } from "../../api/use-action.ts";
import { useChange } from "../../api/use-change.ts";
import { Button } from "../../controls/button.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { Form } from "../../controls/form.tsx";
import { FailureNotice, Loading, Notice } from "../../controls/notice.tsx";
import { unsavedInPage } from "../../controls/unsaved.ts";
import { DialogFoot } from "../dialog-foot.tsx";
import { isConflict } from "../is-conflict.ts";
import { UNTIL_ANSWERED } from "../until-answered.ts";
import { CheckProgress } from "./check-progress.tsx";
import { DifferenceView } from "./difference-view.tsx";
import type { FollowedCheck } from "./use-draft-check.ts";

const NAMES_SHOWN = 10;

interface PublishFormProps {
  slug: string;
  followed: FollowedCheck;
  /** The site has taken the request, and goes on by itself. */
  onSent: () => void;
}

export function PublishForm({ slug, followed, onSent }: PublishFormProps): ReactNode {
  const t = useTranslations("authoring.draft");
  const change = useChange();
  const [note, setNote] = useState("");
  const [leavesOutEdits] = useState(() => unsavedInPage.has());
  const { check, start, drop } = followed;
  const begun = useSWRImmutable<unknown, unknown>([slug, useId()], () => start({}), UNTIL_ANSWERED);
  const again = useAction(() => drop().then(() => start({})));
  if (!begun.data) {
    return begun.error ? (
      <FailureNotice failure={begun.error} />
    ) : (
      <Loading>{t("verifying")}</Loading>
    );
  }

  const isRunning = check?.status === "running";
  const found = check?.verification;
  const despiteWarnings = found !== undefined && found.warnings.length > 0;
  const mayPublish = isRunning ? !check.publishes : found?.faults.length === 0;
  async function publish(revision: string): Promise<void> {
    try {
      await change(start({ publish: { revision, note, despiteWarnings } }));
      onSent();
    } catch (failure) {
      // The dialog goes on from the draft as it is now.
      if (isConflict(failure)) await start({});
      throw failure;
    }
  }
  const whenChecked = despiteWarnings ? "publishAnyway" : "publish";
  return (
    <>
      <div className="grid gap-2">
        {leavesOutEdits && <Notice tone="warn">{t("unsavedLeftOut")}</Notice>}
        <CheckProgress followed={followed} />
        <div role="status" className="grid gap-2 empty:hidden">
          {found ? (
            <Findings {...found} />
          ) : (
            check?.refusal && <Notice tone="bad">{check.refusal}</Notice>
          )}
        </div>
        {!isRunning && !found?.ok && check?.status !== "published" && (
          <Button className="justify-self-start" busy={again.busy} onClick={() => again.start()}>
            {t("checkAgain")}
          </Button>
        )}
        <FailureNotice failure={again.failure} />
      </div>
      {check && (
        <DifferenceView
          key={`${check.revision} ${String(isRunning)}`}
          path={`/api/v1/problems/${slug}/draft/diff`}
        />
      )}
      {check && mayPublish && (
        <DialogFoot>
          <Form
            action={t(isRunning ? "publishLater" : whenChecked)}
            onSend={() => publish(check.revision)}
          >
            <Field label={t("note")}>
              <TextInput
                name="note"
                maxLength={500}
                dir="auto"
                value={note}
                onChange={(event) => setNote(event.target.value)}
              />
            </Field>
          </Form>
        </DialogFoot>
      )}
    </>
  );
}

function Findings({
  ok,
  faults,
  warnings,
  notices,
  changedAnswers,
  solutions,
}: Verification): ReactNode {
  const t = useTranslations("authoring.draft");
  const format = useFormatter();
  return (
    <>
      {ok && (
        <Notice tone="good">
          {t("verified", { count: solutions.filter(({ verdict }) => verdict).length })}
        </Notice>
      )}
      {faults.map((fault) => (
        <Notice key={fault} tone="bad">
          {fault}
        </Notice>
      ))}
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
      {changedAnswers.length > 0 && (
        <Notice tone="warn">
          {t("changedAnswers", { count: changedAnswers.length })}{" "}
          <bdi>{format.list(changedAnswers.slice(0, NAMES_SHOWN), { type: "unit" })}</bdi>
        </Notice>
      )}
    </>
  );
}
