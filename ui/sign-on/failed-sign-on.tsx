import { ShieldAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { buttonStyle } from "../controls/button.tsx";
import { DeadEnd } from "../shell/dead-end.tsx";

export function FailedSignOn({ cause, back }: { cause: string; back: string }): ReactNode {
  const t = useTranslations("accounts.signOn");
  return (
    <DeadEnd icon={ShieldAlert} title={t("failed")} explanation={cause}>
      <a href={back} className={buttonStyle("primary")}>
        {t("back")}
      </a>
    </DeadEnd>
  );
}
