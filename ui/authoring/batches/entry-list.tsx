import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { BatchEntry } from "#core/api/imports.ts";
import { Badge, type TONES } from "../../controls/notice.tsx";

const TONE_OF: Record<BatchEntry["status"], keyof typeof TONES> = {
  new: "accent",
  changed: "warn",
  unchanged: "neutral",
  waiting: "neutral",
  imported: "good",
  skipped: "neutral",
  left_out: "bad",
};

interface EntryListProps {
  title: string;
  entries: BatchEntry[];
  /** In place of an entry's bare name. */
  nameOf?: (entry: BatchEntry) => ReactNode;
}

export function EntryList({ title, entries, nameOf }: EntryListProps): ReactNode {
  const t = useTranslations("imports");
  if (entries.length === 0) return null;
  return (
    <section className="grid min-w-0 gap-2 text-sm">
      <h3 className="font-semibold">{title}</h3>
      <ul
        tabIndex={0}
        aria-label={title}
        className="max-h-72 divide-y overflow-y-auto rounded-lg border"
      >
        {entries.map((entry) => (
          <li key={entry.number} className="grid gap-1 px-3 py-2 wrap-anywhere">
            <div className="flex items-start justify-between gap-3">
              {nameOf?.(entry) ?? <bdi className="font-medium">{entry.name}</bdi>}
              <Badge tone={TONE_OF[entry.status]}>{t(`statuses.${entry.status}`)}</Badge>
            </div>
            {entry.reason ? <p className="text-muted">{entry.reason}</p> : <Notes {...entry} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Notes({ slug, takenSlug, warnings }: BatchEntry): ReactNode {
  const t = useTranslations("imports");
  const isolated = (text: ReactNode): ReactNode => <bdi>{text}</bdi>;
  return (
    <div className="text-muted text-xs leading-5">
      <p>
        <bdi>{slug}</bdi> {takenSlug && t.rich("taken", { slug: takenSlug, bdi: isolated })}
      </p>
      {warnings.map((warning, index) => (
        <p key={index}>{warning}</p>
      ))}
    </div>
  );
}
