import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { Notice } from "../controls/notice.tsx";
import { useViewer } from "../shell/viewer.tsx";

interface WithheldNoticeProps {
  problem: Problem;
  aid: "hints" | "editorial" | "oracle";
}

export function WithheldNotice({ problem, aid }: WithheldNoticeProps): ReactNode {
  const t = useTranslations("rounds.withheld");
  const key = problem.awaitsRelease && aid !== "hints" ? (`untilRelease.${aid}` as const) : aid;
  return <Notice>{t(useViewer() ? key : "visitor")}</Notice>;
}
