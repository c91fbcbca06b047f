import { RotateCcw } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { IconButton } from "../controls/button.tsx";
import { Confirm } from "../controls/dialog.tsx";
import { EarlierVersions } from "./saving/earlier-versions.tsx";
import type { Work } from "./saving/use-work.ts";
import type { Code } from "./use-code.ts";

/** The buttons that replace what the editor holds. */
export function CodeTools({ work, code }: { work: Work; code: Code }): ReactNode {
  const t = useTranslations("workspace");
  const { language } = code;
  return (
    <>
      <Confirm
        button={<IconButton icon={RotateCcw} label={t("reset")} />}
        title={t("reset")}
        consequence={t("resetConsequence")}
        onConfirm={code.reset}
      />
      <EarlierVersions
        work={work}
        language={language}
        onBringBack={(source) => code.load({ language, source })}
      />
    </>
  );
}
