import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Operations } from "#core/api/operations.ts";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { Button } from "../controls/button.tsx";
import { FailureNotice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { Link } from "../i18n/link.tsx";
import { Time } from "../i18n/time.tsx";

interface Props extends Pick<Operations, "failures"> {
  total: number;
  onRetried: () => Promise<unknown>;
}

export function FailedJudgings({ failures, total, onRetried }: Props): ReactNode {
  const t = useTranslations("admin.judging");
  const retry = useAction(async (submission?: string) => {
    await api("POST /api/v1/judging/retries", { submission });
    await onRetried();
  });
  return (
    <Section
      title={t("failed")}
      lead={t("failedLead")}
      aside={total > 1 && <Button onClick={() => retry.start()}>{t("retryAll", { total })}</Button>}
    >
      <FailureNotice failure={retry.failure} />
      <Card>
        <ul className="divide-y">
          {failures.map(({ submission, problem, author, receivedAt }) => (
            <li
              key={submission}
              className="flex items-center justify-between gap-4 px-4 py-3 text-sm"
            >
              <div className="grid min-w-0 justify-items-start gap-0.5 wrap-anywhere">
                <Link
                  href={`/teach/${problem}/submissions/${submission}`}
                  className="font-medium hover:underline"
                >
                  {problem}
                </Link>
                <p className="text-muted text-xs">
                  <bdi>{author}</bdi> · <Time at={receivedAt} />
                </p>
              </div>
              <Button onClick={() => retry.start(submission)}>{t("retry")}</Button>
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
