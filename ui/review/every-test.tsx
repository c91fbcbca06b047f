import { EyeOff } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import useSWR from "swr";
import type { Problem } from "#core/api/problems.ts";
import type { Review } from "#core/api/review.ts";
import type { TestReport } from "#core/api/submissions.ts";
import { api } from "../api/client.ts";
import { FailureNotice, Loading } from "../controls/notice.tsx";
import { CardSection } from "../controls/section.tsx";
import { ChipTabs } from "../controls/tabs.tsx";
import { TestResult } from "../results/test-results.tsx";
import { VerdictMark } from "../results/verdict-label.tsx";

interface EveryTestProps {
  problem: Problem;
  /** The submission's. */
  id: string;
  tests: Review["tests"];
}

export function EveryTest({ problem, id, tests }: EveryTestProps): ReactNode {
  const t = useTranslations();
  const firstFailed = tests.findIndex(({ verdict }) => verdict !== "accepted");
  const [selected, select] = useState(String(Math.max(firstFailed, 0) + 1));
  const tabs = tests.map(({ name, visibility, verdict }, index) => ({
    id: String(index + 1),
    label: (
      <>
        <VerdictMark verdict={verdict} />
        <bdi>{name}</bdi>
        {visibility === "hidden" && (
          <EyeOff role="img" aria-label={t("review.hidden")} className="size-3.5" />
        )}
      </>
    ),
    content: <OneTest problem={problem} id={id} number={index + 1} />,
  }));
  if (tabs.length === 0) return null;
  return (
    <CardSection title={t("review.everyTest")}>
      <ChipTabs label={t("review.everyTest")} tabs={tabs} selected={selected} onSelect={select} />
    </CardSection>
  );
}

function OneTest({
  problem,
  id,
  number,
}: {
  problem: Problem;
  id: string;
  number: number;
}): ReactNode {
  const route = `GET /api/v1/submissions/${id}/tests/${String(number)}` as const;
  const { data, error } = useSWR<TestReport, unknown>(route, () => api(route));
  if (data) return <TestResult problem={problem} test={data} />;
  return error ? <FailureNotice failure={error} /> : <Loading />;
}
