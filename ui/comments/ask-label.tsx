import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { UnreadDot } from "./unread-dot.tsx";
import { useUnread } from "./use-unread.ts";

export function AskLabel({ slug }: { slug: string }): ReactNode {
  const t = useTranslations("comments.ask");
  const isUnread = useUnread().data?.problems.includes(slug);
  return (
    <>
      {t("tab")}
      {isUnread && <UnreadDot />}
    </>
  );
}
