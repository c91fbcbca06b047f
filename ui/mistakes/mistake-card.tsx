import { MessageSquare } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import useSWR from "swr";
import type { Mistake } from "#core/api/mistakes.ts";
import type { Problem } from "#core/api/problems.ts";
import { api } from "../api/client.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Badge, FailureNotice, Loading } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { CaseView } from "../results/case-view.tsx";
import { Complaint } from "../results/complaint.tsx";
import { useRound } from "../rounds/round-frame.tsx";
import { AnswerForm, type AnswerProps } from "./answer-form.tsx";

const NAMES_AT_FIRST = 12;
const MORE_NAMES = 200;

interface MistakeCardProps extends AnswerProps {
  /** A group above it shows the same input. */
  isInputRepeated: boolean;
}

export function MistakeCard({ isInputRepeated, ...props }: MistakeCardProps): ReactNode {
  const { mistake } = props;
  const t = useTranslations("mistakes");
  const results = useTranslations("results");
  const { problems, archived } = useRound().round;
  const { name, learners, verdict, testsPassed, testsTotal, answered, isKept } = mistake;
  const count = learners.length;
  const title = t("learners", { count });
  return (
    <Card className="grid min-w-0 gap-4 p-4 sm:p-5">
      <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-2">
        <div className="grid min-w-0 gap-1.5">
          <h2 className="text-base font-semibold wrap-anywhere">
            {title} <bdi className="text-accent">{name}</bdi>
          </h2>
          <p className="text-muted flex flex-wrap items-center gap-2 text-sm">
            <bdi>{problems.find(({ slug }) => slug === mistake.problem)?.title}</bdi>
            <Badge tone="bad">{results(`verdicts.${verdict}`)}</Badge>
            {verdict !== "compile_error" &&
              results("passed", { count: testsPassed, total: testsTotal })}
            {answered > 0 && (
              <Badge tone={answered === count ? "good" : "warn"}>
                {t("answered", { answered, count })}
              </Badge>
            )}
            {isKept && <Badge tone="accent">{t("isKept")}</Badge>}
          </p>
        </div>
        {!archived && (
          <Dialog
            wide
            button={<Button icon={MessageSquare}>{t("answer")}</Button>}
            title={t("answerTitle", { count })}
            description={t("answerLead")}
          >
            {(close) => <AnswerForm {...props} close={close} />}
          </Dialog>
        )}
      </div>
      {isInputRepeated && <p className="text-sm">{t("sameInput")}</p>}
      <Evidence mistake={mistake} />
      <Learners learners={learners} />
    </Card>
  );
}

/** What the submission that stands for the group did. */
function Evidence({ mistake }: { mistake: Mistake }): ReactNode {
  const t = useTranslations("mistakes");
  const { test, failedHiddenTest, verdict } = mistake;
  const route = `GET /api/v1/problems/${mistake.problem}` as const;
  const { data: problem, error } = useSWR<Problem, unknown>(test && route, () => api(route));
  const complaint = test ?? mistake;
  return (
    <div className="@container grid min-w-0 gap-3">
      {failedHiddenTest && (
        <p className="text-sm">{t("hiddenTest", { number: failedHiddenTest })}</p>
      )}
      {!test && !failedHiddenTest && verdict !== "compile_error" && (
        <p className="text-sm">{t("largeTest")}</p>
      )}
      <Complaint message={complaint.message} error={complaint.error} />
      {test && !problem && (error ? <FailureNotice failure={error} /> : <Loading />)}
      {test && problem && (
        <CaseView problem={problem} input={test.input} expected={test.expected} outcome={test} />
      )}
    </div>
  );
}

function Learners({ learners }: Pick<Mistake, "learners">): ReactNode {
  const t = useTranslations("mistakes");
  const [shown, show] = useState(NAMES_AT_FIRST);
  return (
    <ul className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t pt-3 text-sm">
      {learners.slice(0, shown).map(({ id, name, submissionId }) => (
        <li key={id} className="min-w-0 wrap-anywhere">
          <Link href={`/submissions/${submissionId}`} className="link">
            <bdi>{name}</bdi>
          </Link>
        </li>
      ))}
      {learners.length > shown && (
        <li>
          <Button onClick={() => show(shown + MORE_NAMES)}>
            {t("more", { count: learners.length - shown })}
          </Button>
        </li>
      )}
    </ul>
  );
}
