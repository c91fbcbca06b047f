import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import type { ClassSummary } from "#core/api/classes.ts";
import { MAX_SHIFT_DAYS } from "#core/course/limits.ts";
import { api } from "../api/client.ts";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Loading, Notice } from "../controls/notice.tsx";
import { useSiteLocale } from "../i18n/locale.ts";

const DAY_MS = 86_400_000;
/** 52 weeks, so that Mondays stay Mondays. */
const YEAR_DAYS = 364;

interface CopyClassProps {
  summary: ClassSummary;
  /** Undefined for a class with no rounds. */
  firstDay: string | undefined;
}

export function CopyClass({ summary, firstDay }: CopyClassProps): ReactNode {
  const t = useTranslations("course.copy");
  const nameLabel = useTranslations("classes")("name");
  const router = useRouter();
  const locale = useSiteLocale();
  const [day, setDay] = useState(() => (firstDay ? inNextYear(firstDay) : ""));
  const [isCopied, setCopied] = useState(false);
  const days = firstDay && day ? daysBetween(firstDay, day) : 0;
  async function copy(fields: FormData): Promise<void> {
    const request = { name: fields.get("name"), shiftDays: days };
    const { id } = await api(`POST /api/v1/classes/${summary.id}/copy`, request);
    setCopied(true);
    router.push(`/${locale}/classes/${id}/rounds`);
  }
  // Until the copy's page has come, the form would make a second one.
  if (isCopied) return <Loading />;
  return (
    <Form action={t("action")} onSend={copy}>
      <Field label={nameLabel}>
        <TextInput
          name="name"
          required
          maxLength={MAX_NAME_LENGTH}
          defaultValue={t("name", { name: summary.name }).slice(0, MAX_NAME_LENGTH)}
        />
      </Field>
      {firstDay && (
        <Field
          label={t("firstDay")}
          hint={t(days < 0 ? "earlier" : "later", {
            days: Math.abs(days),
            was: new Date(firstDay),
          })}
        >
          <TextInput
            name="shiftDays"
            type="date"
            required
            min={daysAfter(firstDay, -MAX_SHIFT_DAYS)}
            max={daysAfter(firstDay, MAX_SHIFT_DAYS)}
            value={day}
            onChange={({ target }) => setDay(target.value)}
          />
        </Field>
      )}
      {days % 7 !== 0 && <Notice tone="warn">{t("weekdays")}</Notice>}
    </Form>
  );
}

// A bare date is read as UTC, whose days are all as long.
function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS || 0;
}

function daysAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

function inNextYear(day: string): string {
  const years = Math.max(1, Math.ceil((Date.now() - Date.parse(day)) / DAY_MS / YEAR_DAYS));
  return daysAfter(day, years * YEAR_DAYS);
}
