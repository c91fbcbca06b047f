import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { RunReport } from "#core/api/submissions.ts";
import { Notice } from "../controls/notice.tsx";
import { TextBlock } from "./text-block.tsx";

interface ComplaintProps extends Pick<RunReport, "message" | "error"> {
  onShowLine?: (line: number) => void;
}

/** What the judge said, and the program's own error. */
export function Complaint({ message, error, onShowLine }: ComplaintProps): ReactNode {
  const t = useTranslations("results");
  const line = error?.line;
  let place: ReactNode = line ? t("errorAt", { line }) : t("error");
  if (line && onShowLine) {
    place = (
      <button type="button" className="link cursor-pointer" onClick={() => onShowLine(line)}>
        {place}
      </button>
    );
  }
  return (
    <>
      {message && <Notice tone="warn">{message}</Notice>}
      {error && (
        <TextBlock
          isWrong
          label={place}
          text={[error.text, error.trace].filter(Boolean).join("\n")}
        />
      )}
      {error?.explanation && <Notice tone="accent">{error.explanation}</Notice>}
    </>
  );
}
