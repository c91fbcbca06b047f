import { Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { ImportEvent } from "#core/api/imports.ts";
import { MAX_IMPORT_MB } from "#core/problems/stored-file.ts";
import { upload } from "../api/upload.ts";
import { Button, buttonStyle } from "../controls/button.tsx";
import { Checkbox } from "../controls/checkbox.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { FileButton } from "../controls/file-button.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { ProgressBar } from "../controls/progress-bar.tsx";
import { Link } from "../i18n/link.tsx";
import { BatchView } from "./batches/batch-view.tsx";
import { PublicCheckbox, SlugField } from "./listing-fields.tsx";

type State = ImportEvent | { sent: number };

export function ImportDialog(): ReactNode {
  const t = useTranslations("stdio.import");
  return (
    <Dialog
      wide
      button={<Button icon={Upload}>{t("title")}</Button>}
      title={t("title")}
      description={t("lead", { limit: MAX_IMPORT_MB })}
    >
      {(close) => <ImportForm close={close} />}
    </Dialog>
  );
}

function ImportForm({ close }: { close: () => void }): ReactNode {
  const t = useTranslations("stdio.import");
  const router = useRouter();
  const [file, setFile] = useState<File>();
  const [slug, setSlug] = useState("");
  const [isPublic, setPublic] = useState(true);
  const [replace, setReplace] = useState(false);
  const [state, setState] = useState<State>();
  const [batch, setBatch] = useState<string>();

  async function send(): Promise<void> {
    if (!file || file.size > MAX_IMPORT_MB * 2 ** 20) {
      setState({ refused: t("chooseFirst", { limit: MAX_IMPORT_MB }) });
      return;
    }
    const query = new URLSearchParams({
      name: file.name,
      replace: String(replace),
      private: String(!isPublic),
      choose: "true",
      ...(slug && { slug }),
    });
    setState({ sent: 0 });
    try {
      await upload<ImportEvent>(`/api/v1/imports?${query}`, file, {
        onSent: (sent) => setState({ sent }),
        onEvent: (event) => ("batch" in event ? setBatch(event.batch) : setState(event)),
      });
      router.refresh();
    } finally {
      setState((last) => (last && ("imported" in last || "refused" in last) ? last : undefined));
    }
  }

  if (batch) return <BatchView id={batch} onDropped={close} />;
  if (state && "imported" in state) return <Imported {...state.imported} />;
  return (
    <Form
      action={t(replace ? "importAndReplace" : "action")}
      onSend={send}
      unsaved={file !== undefined}
    >
      <FileButton accept=".zip,.kpp,.xml" onChoose={setFile}>
        {file?.name ?? t("choose")}
      </FileButton>
      <SlugField hint={t("slugHint")} value={slug} onChange={setSlug} />
      <PublicCheckbox checked={isPublic} onChange={setPublic} />
      <Checkbox
        label={t("replace")}
        hint={t("replaceHint")}
        checked={replace}
        onChange={setReplace}
      />
      {replace && <Notice tone="warn">{t("replaceConsequence")}</Notice>}
      <div role="status" className="empty:hidden">
        {state && <Progress state={state} size={file?.size ?? 0} />}
      </div>
    </Form>
  );
}

function Progress({
  state,
  size,
}: {
  state: Exclude<State, { imported: unknown }>;
  size: number;
}): ReactNode {
  const t = useTranslations("stdio.import.steps");
  if ("refused" in state) return <Notice tone="bad">{state.refused}</Notice>;
  const { step, done, total } =
    "sent" in state
      ? ({
          step: state.sent < size ? "sending" : "reading",
          done: state.sent,
          total: size,
        } as const)
      : state.progress;
  const label = t(step, { done, total });
  return (
    <div className="grid gap-2 text-sm">
      {label}
      <ProgressBar label={label} done={done} total={total} />
    </div>
  );
}

function Imported({
  slug,
  version,
  warnings,
}: Extract<ImportEvent, { imported: unknown }>["imported"]): ReactNode {
  const t = useTranslations("stdio.import");
  return (
    <div role="status" className="grid gap-4">
      <Notice tone="good">{version > 0 ? t("published", { version }) : t("needsStatement")}</Notice>
      {warnings.length > 0 && (
        <section className="grid gap-2 text-sm">
          <h3 className="font-semibold">{t("warnings", { count: warnings.length })}</h3>
          <ul
            tabIndex={0}
            className="text-muted max-h-64 list-disc overflow-y-auto ps-5 leading-6 wrap-anywhere"
          >
            {warnings.map((warning, index) => (
              <li key={index}>{warning}</li>
            ))}
          </ul>
        </section>
      )}
      <Link
        href={version > 0 ? `/teach/${slug}` : `/teach/${slug}/edit`}
        className={buttonStyle("primary")}
      >
        {t("open")}
      </Link>
    </div>
  );
}
