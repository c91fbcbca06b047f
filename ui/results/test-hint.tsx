import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { Notice } from "../controls/notice.tsx";

/** What the author says to a learner who has failed a test. */
export function TestHint({ hint }: { hint?: string }): ReactNode {
  const t = useTranslations("results");
  return hint && <Notice>{t.rich("testHint", { hint, own: (text) => <bdi>{text}</bdi> })}</Notice>;
}
