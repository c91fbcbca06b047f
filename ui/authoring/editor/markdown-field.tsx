import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useParams } from "next/navigation";
import { useEffect, useState, type ReactNode } from "react";
import useSWRImmutable from "swr/immutable";
import { directionOf, type Locale } from "#core/locales.ts";
import { api } from "../../api/client.ts";
import { Field, TextArea } from "../../controls/field.tsx";
import { FailureNotice } from "../../controls/notice.tsx";
import { Prose } from "../../learning/prose.tsx";
import { UNTIL_ANSWERED } from "../until-answered.ts";

const TYPING_PAUSE_MS = 250;

interface MarkdownFieldProps {
  label: string;
  name: string;
  locale: Locale;
  /** One on a hidden tab asks for no preview. */
  isShown: boolean;
  rows?: number;
  autoFocus?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** The server renders the preview, so it is just what a learner will see. */
export function MarkdownField({
  label,
  name,
  locale,
  isShown,
  rows = 3,
  autoFocus,
  value,
  onChange,
}: MarkdownFieldProps): ReactNode {
  const t = useTranslations("authoring.texts");
  const { slug: problem } = useParams<{ slug: string }>();
  const [markdown, setMarkdown] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setMarkdown(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  const preview = useSWRImmutable<{ html: string }, unknown>(
    isShown && markdown.trim() ? ["markdown", problem, markdown] : null,
    () => api("POST /api/v1/markdown", { markdown, problem }),
    { keepPreviousData: true, ...UNTIL_ANSWERED },
  );
  return (
    <div className="grid min-w-0 items-start gap-3 md:grid-cols-2">
      <Field label={label}>
        <TextArea
          name={name}
          lang={locale}
          dir={directionOf(locale)}
          rows={rows}
          autoFocus={autoFocus}
          className="field-sizing-content max-h-120 leading-6"
          style={{ minHeight: `${rows + 1}lh` }}
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      </Field>
      <div
        role="group"
        aria-label={t("preview")}
        tabIndex={value.trim() ? 0 : undefined}
        className={clsx(
          "max-h-120 min-w-0 self-stretch overflow-auto rounded-lg border border-dashed px-3 py-2 md:mt-6.5",
          !value.trim() && "max-md:hidden",
        )}
      >
        <FailureNotice failure={preview.error} />
        {value.trim() ? (
          <Prose html={preview.data?.html ?? ""} locale={locale} />
        ) : (
          <p className="text-muted text-sm">{t("preview")}</p>
        )}
      </div>
    </div>
  );
}
