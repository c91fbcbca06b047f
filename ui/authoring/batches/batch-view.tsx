import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import type { Batch, BatchEntry, BatchSummary, StartRequest } from "#core/api/imports.ts";
import { api } from "../../api/client.ts";
import { useAction } from "../../api/use-action.ts";
import { usePolled } from "../../api/use-polled.ts";
import { Button } from "../../controls/button.tsx";
import { FailureNotice, Loading, Notice } from "../../controls/notice.tsx";
import { ProgressBar } from "../../controls/progress-bar.tsx";
import { Link } from "../../i18n/link.tsx";
import { BatchPreview } from "./batch-preview.tsx";
import { EntryList } from "./entry-list.tsx";

export const isRunning = ({ status }: BatchSummary): boolean => status === "running";

/** An upload of many problems: its preview, then its progress, then what came of it. */
export function BatchView({ id, onDropped }: { id: string; onDropped: () => void }): ReactNode {
  const t = useTranslations("imports");
  const router = useRouter();
  const path = `/api/v1/imports/${id}` as const;
  const { data: batch, error, mutate } = usePolled<Batch>(path, undefined, isRunning);
  const status = batch?.status;
  useEffect(() => {
    if (status) router.refresh();
  }, [status, router]);
  const drop = useAction(async () => {
    await api(`DELETE ${path}`);
    onDropped();
    router.refresh();
  });
  async function start(request: StartRequest): Promise<void> {
    await mutate(await api(`POST ${path}/start`, request), { revalidate: false });
  }

  if (!batch) return error === undefined ? <Loading /> : <FailureNotice failure={error} />;
  const discard = (
    <Button className="self-end" busy={drop.busy} onClick={() => drop.start()}>
      {t(`drop.${batch.status}`)}
    </Button>
  );
  return (
    <div className="flex min-w-0 flex-col gap-4">
      <FailureNotice failure={drop.failure ?? error} />
      {batch.status === "preview" ? (
        <BatchPreview entries={batch.entries} onStart={start} discard={discard} />
      ) : (
        <>
          <Outcome {...batch} />
          {discard}
        </>
      )}
    </div>
  );
}

/** In a line, with a bar while it runs. */
export function BatchProgress({ status, counts }: BatchSummary): ReactNode {
  const t = useTranslations("imports");
  const { imported = 0, unchanged = 0, left_out: leftOut = 0, waiting = 0 } = counts;
  const done = imported + unchanged + leftOut;
  const total = done + waiting;
  const label = t(`states.${status}`, { done, total, imported, unchanged, leftOut });
  return (
    <div className="grid gap-2 text-sm">
      {label}
      {status === "running" && <ProgressBar label={label} done={done} total={total} />}
    </div>
  );
}

function Outcome(batch: Batch): ReactNode {
  const t = useTranslations("imports");
  const leftOut = batch.entries.filter(({ status }) => status === "left_out");
  const present = batch.entries.filter(
    ({ status }) => status === "imported" || status === "unchanged",
  );
  const linkTo = ({ slug, name }: BatchEntry): ReactNode => (
    <Link href={`/teach/${String(slug)}`} className="link font-medium">
      <bdi>{name}</bdi>
    </Link>
  );
  return (
    <>
      <div role="status">
        <BatchProgress {...batch} />
      </div>
      {isRunning(batch) && <Notice>{t("goesOn")}</Notice>}
      <EntryList title={t("leftOut", { count: leftOut.length })} entries={leftOut} />
      <EntryList title={t("onSite", { count: present.length })} entries={present} nameOf={linkTo} />
    </>
  );
}
