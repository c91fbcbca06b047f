import { useTranslations } from "next-intl";
import type { ReactNode } from "react";

export function UnreadDot(): ReactNode {
  const label = useTranslations("comments.state")("unread");
  return <span role="img" aria-label={label} className="bg-accent size-2 shrink-0 rounded-full" />;
}
