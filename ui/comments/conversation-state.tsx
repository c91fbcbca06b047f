import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { InboxRow } from "#core/api/comments.ts";
import { Badge } from "../controls/notice.tsx";
import { Time } from "../i18n/time.tsx";

/** Whether it waits, and who of the staff has it in hand. */
export function ConversationState({ row }: { row: InboxRow }): ReactNode {
  const t = useTranslations("comments.state");
  const [reader] = row.readers;
  return (
    <span className="text-muted flex flex-wrap items-center gap-x-2 gap-y-1 text-xs wrap-anywhere empty:hidden">
      {row.isWaiting && <Badge tone="warn">{t("waiting")}</Badge>}
      {row.answeredBy !== null && (
        <span className="text-good font-medium">{t("answeredBy", { name: row.answeredBy })}</span>
      )}
      {reader && (
        <span>
          {t.rich("openedBy", { name: reader.name, time: () => <Time at={reader.at} /> })}
        </span>
      )}
    </span>
  );
}
