import { Route } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../controls/button.tsx";
import { Link } from "../i18n/link.tsx";
import { useViewer } from "../shell/viewer.tsx";

/** Nothing, for those who can make none. */
export function PathsLink(): ReactNode {
  const t = useTranslations("course.paths");
  if ((useViewer()?.role ?? "learner") === "learner") return null;
  return (
    <Link href="/paths" className={buttonStyle("secondary")}>
      <Route className="size-4" />
      {t("title")}
    </Link>
  );
}
