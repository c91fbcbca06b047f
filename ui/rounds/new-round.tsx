"use client";

import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { RoundChoices, RoundSettings } from "#core/api/rounds.ts";
import { addDays, clockTime } from "#core/rounds/calendar.ts";
import { NO_EXAM } from "#core/rounds/exam.ts";
import { api } from "../api/client.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { Loading } from "../controls/notice.tsx";
import { useEdit } from "../controls/use-edit.ts";
import { useSiteLocale } from "../i18n/locale.ts";
import { requestOf } from "./form/fields.ts";
import { RoundForm } from "./form/round-form.tsx";

const HOUR_MS = 3_600_000;

interface NewRoundProps {
  classId: string;
  kind: RoundSettings["kind"];
  choices: RoundChoices;
}

export function NewRound(props: NewRoundProps): ReactNode {
  return useHydrated() ? <NewRoundForm {...props} /> : <Loading />;
}

function NewRoundForm({ classId, kind, choices }: NewRoundProps): ReactNode {
  const t = useTranslations("rounds");
  const router = useRouter();
  const locale = useSiteLocale();
  const edit = useEdit(usualSettings(kind));
  const [isCreated, setCreated] = useState(false);
  // Until the round's page has come, the form would make a second one.
  if (isCreated) return <Loading />;
  return (
    <RoundForm
      settings={edit.value}
      change={edit.change}
      unsaved={edit.isChanged}
      choices={choices}
      action={t(`create.${kind}`)}
      onSend={async () => {
        const { id } = await api(`POST /api/v1/classes/${classId}/rounds`, requestOf(edit.value));
        setCreated(true);
        router.replace(`/${locale}/rounds/${id}`);
      }}
    />
  );
}

/** In the browser's zone: a week's assignment that opens now, or three hours from the next full one. */
function usualSettings(kind: RoundSettings["kind"]): RoundSettings {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const hour = new Date(new Date().setMinutes(60, 0, 0));
  const isContest = kind === "contest";
  const start = isContest ? hour : new Date();
  const end = isContest ? new Date(hour.getTime() + 3 * HOUR_MS) : addDays(hour, 7, timeZone);
  return {
    kind,
    title: "",
    description: "",
    timeZone,
    startsAt: clockTime(start, timeZone),
    endsAt: clockTime(end, timeZone),
    problems: [],
    languages: [],
    feedback: isContest ? "verdicts" : "guided",
    partialCredit: false,
    counted: "best",
    lateDays: 0,
    latePenalty: 10,
    ranking: "icpc",
    penaltyMinutes: 20,
    freezeMinutes: 0,
    ...NO_EXAM,
  };
}
