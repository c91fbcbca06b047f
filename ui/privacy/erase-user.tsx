import { Trash2 } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { Fragment, useId, useState, type ReactNode } from "react";
import useSWR from "swr";
import { MAX_ADDRESS_LENGTH } from "#core/accounts/limits.ts";
import type { ErasurePreview } from "#core/api/erasure.ts";
import { api } from "../api/client.ts";
import { withQuery } from "../api/query.ts";
import { useChange } from "../api/use-change.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { FailureNotice, Loading, Notice } from "../controls/notice.tsx";

export function EraseUser(props: { id: string; name: string; onErased: () => void }): ReactNode {
  const title = useTranslations("privacy.erase")("title", { name: props.name });
  return (
    <Dialog button={<IconButton icon={Trash2} label={title} />} title={title}>
      {(close) => (
        <ErasureForm
          id={props.id}
          onErased={() => {
            close();
            props.onErased();
          }}
        />
      )}
    </Dialog>
  );
}

function ErasureForm({ id, onErased }: { id: string; onErased: () => void }): ReactNode {
  const t = useTranslations("privacy.erase");
  const change = useChange();
  const [successor, setSuccessor] = useState("");
  const [isSure, setSure] = useState(false);
  // Never an earlier opening's.
  const { data, error } = useSWR<ErasurePreview, unknown>([id, useId()], () =>
    api(`GET /api/v1/users/${id}/erasure`),
  );
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;
  if (data.isLastAdmin) return <Notice tone="warn">{t("lastAdmin")}</Notice>;

  async function erase(): Promise<void> {
    await change(api(withQuery(`DELETE /api/v1/users/${id}`, { successor })));
    onErased();
  }
  const footer = (_button: ReactNode, notices: ReactNode): ReactNode => (
    <>
      {notices}
      <Button type="submit" variant="danger" icon={Trash2} disabled={!isSure}>
        {t("confirm")}
      </Button>
    </>
  );
  return (
    <Form action={t("confirm")} onSend={erase} unsaved={false} footer={footer}>
      <p className="text-sm leading-6 wrap-anywhere">
        {t.rich("lead", {
          address: data.signInName,
          name: (text) => <bdi className="font-medium">{text}</bdi>,
        })}
      </p>
      <Counts title={t("erased")} counts={data.erased} />
      <Counts title={t("kept")} counts={data.kept} />
      <Counts title={t("handedOver")} counts={data.handedOver} />
      {Object.values(data.handedOver).some(Boolean) && (
        <Field label={t("successor")} hint={t("successorHint")}>
          <TextInput
            name="successor"
            dir="ltr"
            autoCapitalize="off"
            maxLength={MAX_ADDRESS_LENGTH}
            value={successor}
            onChange={({ target }) => setSuccessor(target.value)}
          />
        </Field>
      )}
      <Checkbox label={t("sure")} checked={isSure} onChange={setSure} />
    </Form>
  );
}

type Counted = keyof (ErasurePreview["erased"] &
  ErasurePreview["kept"] &
  ErasurePreview["handedOver"]);

function Counts(props: { title: string; counts: Partial<Record<Counted, number>> }): ReactNode {
  const t = useTranslations("privacy.erase.counts");
  const format = useFormatter();
  const counts = Object.entries(props.counts).filter(([, count]) => count > 0);
  if (counts.length === 0) return null;
  return (
    <section className="text-sm">
      <h3 className="border-b pb-1 font-medium">{props.title}</h3>
      <dl className="mt-1 grid grid-cols-[1fr_auto] gap-x-4 leading-6">
        {counts.map(([what, count]) => (
          <Fragment key={what}>
            <dt className="text-muted">{t(what as Counted)}</dt>
            <dd>{format.number(count)}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  );
}
