import { useTranslations } from "next-intl";
import { useId, type ReactNode } from "react";
import { includesItsMinute, LATEST_CLOCK_TIME } from "#core/rounds/clock-fields.ts";
import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import { Field, TextInput } from "../../controls/field.tsx";
import { DescriptionField } from "./description-field.tsx";
import { requestOf } from "./fields.ts";
import { Part, type PartProps } from "./part.tsx";

export function TimesPart({ settings, stored, change }: PartProps): ReactNode {
  const t = useTranslations("rounds");
  const zones = useId();
  const labels = {
    startsAt: t("starts"),
    endsAt: t(settings.kind === "contest" ? "ends" : "due"),
  };
  const deadlineRule = includesItsMinute(requestOf(settings, stored).endsAt)
    ? "wholeMinute"
    : "exactTime";
  const hints = {
    startsAt: undefined,
    endsAt: settings.kind === "assignment" ? t(deadlineRule) : undefined,
  };
  return (
    <Part title={t(`kinds.${settings.kind}`)}>
      <Field label={t("form.title")}>
        <TextInput
          name="title"
          autoFocus={!stored}
          required
          maxLength={ROUND_LIMITS.title}
          value={settings.title}
          onChange={({ target }) => change({ title: target.value })}
        />
      </Field>
      <Field label={t("form.timeZone")} hint={t("form.timeZoneHint")}>
        <TextInput
          name="timeZone"
          required
          dir="ltr"
          list={zones}
          value={settings.timeZone}
          onChange={({ target }) => change({ timeZone: target.value })}
        />
      </Field>
      <datalist id={zones}>
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
      {(["startsAt", "endsAt"] as const).map((name) => (
        <Field key={name} label={labels[name]} hint={hints[name]}>
          <TextInput
            name={name}
            required
            type="datetime-local"
            max={LATEST_CLOCK_TIME}
            value={settings[name]}
            onChange={({ target }) => change({ [name]: target.value })}
          />
        </Field>
      ))}
      <DescriptionField settings={settings} change={change} />
    </Part>
  );
}
