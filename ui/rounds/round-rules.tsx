import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Round } from "#core/api/rounds.ts";
import { Card } from "../controls/page.tsx";
import { useExamRules } from "../exams/use-exam-rules.ts";
import { phaseOf } from "./phase.ts";
import { ZonedTime } from "./zoned-time.tsx";

interface RoundRulesProps {
  round: Round;
  languageNames: Record<string, string>;
}

export function RoundRules({ round, languageNames }: RoundRulesProps): ReactNode {
  const t = useTranslations("rounds");
  const format = useFormatter();
  const { timeZone, endsAt, dueAt, closesAt, freezeMinutes, latePenalty } = round;
  const time = (at: string): ReactNode => <ZonedTime at={at} timeZone={timeZone} />;
  const isContest = round.kind === "contest";
  const isIcpc = isContest && round.ranking === "icpc";
  const languages = round.languages.map((id) => languageNames[id] ?? id);
  const examRules = useExamRules(round);
  const isStartShown = round.mustStart && phaseOf(round).name === "open";
  const scoring = [
    isContest
      ? t(`rules.${round.ranking}`, { minutes: round.penaltyMinutes })
      : t(`rules.${round.counted}`),
    !isIcpc && t(round.partialCredit ? "rules.partial" : "rules.allOrNothing"),
    freezeMinutes > 0 && t("rules.freeze", { minutes: freezeMinutes }),
    closesAt !== dueAt && latePenalty > 0 && t("rules.late", { share: latePenalty / 100 }),
  ];
  const facts: [string, ReactNode][] = [
    [t("starts"), time(round.startsAt)],
    [t(isContest ? "ends" : "due"), time(endsAt)],
    [
      t(round.timerMinutes > 0 && round.startedAt ? "yourTimeEnds" : "yourDeadline"),
      dueAt !== endsAt && time(dueAt),
    ],
    [t("lateUntil"), closesAt !== dueAt && time(closesAt)],
    [t("scoring"), scoring.filter(Boolean).join(" ")],
    [
      t("form.exam"),
      examRules.length > 0 && !isStartShown && examRules.map((rule) => <p key={rule}>{rule}</p>),
    ],
    [
      t("form.accessCode"),
      Boolean(round.accessCode) && <AccessCode key="code" code={round.accessCode} />,
    ],
    [t("languages"), languages.length > 0 ? format.list(languages) : t("anyLanguage")],
    [
      t("feedback"),
      t(
        round.resultsHidden && round.feedback !== "verdicts"
          ? "untilRelease"
          : `levels.${round.feedback}.effect`,
      ),
    ],
  ];
  return (
    <Card className="p-4 sm:p-5">
      <dl className="grid gap-4 text-sm">
        {facts
          .filter(([, fact]) => fact !== false)
          .map(([label, fact]) => (
            <div key={label}>
              <dt className="text-muted text-xs font-medium">{label}</dt>
              <dd className="mt-0.5 leading-6">{fact}</dd>
            </div>
          ))}
      </dl>
    </Card>
  );
}

/** Folded away, as staff may be projecting the page. */
function AccessCode({ code }: { code?: string }): ReactNode {
  const t = useTranslations("rounds");
  return (
    <details>
      <summary className="cursor-pointer">{t("showCode")}</summary>
      <bdi className="font-mono text-lg wrap-anywhere">{code}</bdi>
    </details>
  );
}
