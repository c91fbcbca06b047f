import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import type { BatchSummary } from "#core/api/imports.ts";
import { usePolled } from "../../api/use-polled.ts";
import { Button } from "../../controls/button.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { CardSection } from "../../controls/section.tsx";
import { BatchProgress, BatchView, isRunning } from "./batch-view.tsx";

const POLL_EVERY_MS = 2000;

export interface Batches {
  rows: BatchSummary[];
}

/** So that an import is found again after its tab was closed. */
export function RecentBatches({ batches }: { batches: Batches }): ReactNode {
  const t = useTranslations("imports");
  const router = useRouter();
  const anyRuns = ({ rows }: Batches): boolean => rows.some(isRunning);
  const { data = batches, mutate } = usePolled("/api/v1/imports", batches, anyRuns, POLL_EVERY_MS);
  useEffect(() => void mutate(batches, { revalidate: false }), [batches, mutate]);
  // The list of problems below has grown.
  const hasEnded = anyRuns(batches) && !anyRuns(data);
  useEffect(() => {
    if (hasEnded) router.refresh();
  }, [hasEnded, router]);

  if (data.rows.length === 0) return null;
  return (
    <CardSection title={t("recent")}>
      <ul className="grid gap-4">
        {data.rows.map((batch) => (
          <li key={batch.id} className="flex items-center gap-4">
            <div className="min-w-0 flex-1">
              <bdi className="font-medium wrap-anywhere">{batch.name}</bdi>
              <BatchProgress {...batch} />
            </div>
            <Dialog wide button={<Button>{t("show")}</Button>} title={batch.name}>
              {(close) => <BatchView id={batch.id} onDropped={close} />}
            </Dialog>
          </li>
        ))}
      </ul>
    </CardSection>
  );
}
