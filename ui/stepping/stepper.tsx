import { Pencil, RotateCw, X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useRef, type ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { SignInLink } from "../accounts/sign-in-link.tsx";
import { ApiError } from "../api/client.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { FailureNotice, Notice } from "../controls/notice.tsx";
import { useViewer } from "../shell/viewer.tsx";
import { Running } from "../workspace/running.tsx";
import type { Stepped } from "../workspace/use-stepping.ts";
import { BANNER, RecordedView } from "./recorded-view.tsx";
import type { OnStep } from "./step-button.tsx";
import { IfUnreadable } from "./unreadable.tsx";
import { useTrace } from "./use-trace.ts";

interface StepperProps {
  problem: Problem;
  stepped: Stepped;
  /** The editor holds other code by now. */
  isStale?: boolean;
  /** With the editor's code. */
  onStep?: OnStep;
  /** Given where this covers the editor. */
  onEdit?: () => void;
  /** It lies over the rest of the page. */
  isCover?: boolean;
  /** No editor is in sight, so the code is listed here. */
  showsCode: boolean;
  onLine: (line: number | undefined) => void;
  onClose: () => void;
}

/** Records the program on a test, and lets the learner walk through it. Fills its parent. */
export default function Stepper(props: StepperProps): ReactNode {
  const { problem, stepped, isStale, isCover, showsCode, onStep, onEdit, onLine, onClose } = props;
  const { program, input, turn } = stepped;
  const t = useTranslations();
  const viewer = useViewer();
  const { report, failure, retry } = useTrace({ problem: problem.slug, ...program, input }, turn);
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    (root.current?.querySelector<HTMLElement>("[data-walk]") ?? root.current)?.focus();
  }, [turn, isCover]);

  function tryAgain(): void {
    // Its button is about to go, and would take the focus with it.
    root.current?.focus();
    retry();
  }

  const mustSignIn = !viewer && failure instanceof ApiError && failure.isSignedOut;
  return (
    <section
      ref={root}
      aria-label={t("stepping.title")}
      tabIndex={-1}
      className="flex h-full flex-col outline-none"
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div className="flex shrink-0 items-center gap-1 border-b ps-3 pe-1">
        <h2 className="min-w-0 flex-1 truncate text-sm font-semibold">{t("stepping.heading")}</h2>
        {onEdit && (
          <Button variant="quiet" icon={Pencil} onClick={onEdit}>
            {t("stepping.edit")}
          </Button>
        )}
        <IconButton icon={X} label={t("stepping.close")} onClick={onClose} />
      </div>
      {isStale && (
        <p className={BANNER}>
          {t("stepping.stale")}{" "}
          {onStep && (
            <button
              type="button"
              className="cursor-pointer font-medium underline"
              onClick={() => onStep({ input, expected: stepped.expected })}
            >
              {t("stepping.again")}
            </button>
          )}
        </p>
      )}
      {report ? (
        <IfUnreadable fallback={<Notice tone="bad">{t("stepping.unreadable")}</Notice>}>
          <RecordedView
            problem={problem}
            stepped={stepped}
            report={report}
            showsCode={showsCode}
            onLine={onLine}
          />
        </IfUnreadable>
      ) : (
        <div aria-live="polite" className="grid grid-cols-1 gap-3 overflow-y-auto p-3">
          {failure === undefined && <Running />}
          <FailureNotice failure={failure} />
          {mustSignIn && <SignInLink />}
          {failure !== undefined && !mustSignIn && (
            <Button icon={RotateCw} className="justify-self-start" onClick={tryAgain}>
              {t("stepping.retry")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
