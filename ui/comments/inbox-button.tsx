import { Inbox } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../controls/button.tsx";
import { Link } from "../i18n/link.tsx";
import { useViewer } from "../shell/viewer.tsx";
import { useUnread } from "./use-unread.ts";

const REFRESH_MS = 30_000;
const MAX_SHOWN = 99;

export function InboxButton(): ReactNode {
  const t = useTranslations("comments.inbox");
  const format = useFormatter();
  const count = useUnread(REFRESH_MS).data?.count ?? 0;
  if (!useViewer()) return null;
  const label = count > 0 ? t("withUnread", { count }) : t("title");
  return (
    <Link
      href="/inbox"
      aria-label={label}
      title={label}
      className={`${buttonStyle("quiet", true)} relative`}
    >
      <Inbox className="size-4" />
      {count > 0 && (
        <span className="bg-accent text-on-accent absolute inset-e-0 top-0 min-w-4 rounded-full px-1 text-center text-[10px] leading-4">
          {format.number(Math.min(count, MAX_SHOWN))}
          {count > MAX_SHOWN && "+"}
        </span>
      )}
    </Link>
  );
}
