import clsx from "clsx";
import { CloudAlert, CloudCheck, CloudUpload, HardDrive } from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, type ReactNode } from "react";
import { isSaved } from "#core/learning/local-draft.ts";
import { ApiError } from "../../api/client.ts";
import { markPageStale } from "../../api/stale-page.ts";
import { useStorage } from "../../browser/use-stored.ts";
import { Notice } from "../../controls/notice.tsx";
import { useUnsaved } from "../../controls/unsaved.ts";
import { Link } from "../../i18n/link.tsx";
import { useSaveFailure } from "./send-work.ts";
import { isStoredForGood, readWork, storedWorkKeys, VISITOR } from "./stored-work.ts";
import type { Work } from "./use-work.ts";

const ICONS = { saved: CloudCheck, waiting: CloudUpload, notSaved: CloudAlert, local: HardDrive };

export function SaveStatus({ work }: { work: Work }): ReactNode {
  const t = useTranslations("workspace.saving");
  const failure = useFailure(work);
  if (work.drafts.length === 0) return null;

  let state: keyof typeof ICONS = "waiting";
  if (work.key.owner === VISITOR) state = "local";
  else if (work.drafts.every(isSaved)) state = "saved";
  else if (failure || work.hasSessionEnded || work.drafts.some(({ rival }) => rival))
    state = "notSaved";
  const Icon = ICONS[state];
  return (
    <p
      className={clsx(
        "flex min-w-0 flex-1 items-center gap-1.5 px-1 text-xs",
        state === "notSaved" ? "text-bad font-medium" : "text-muted",
      )}
    >
      <Icon className="size-4 shrink-0" />
      {t(state)}
    </p>
  );
}

/** Why the work is not saved, and what will save it. */
export function SaveNotices({ work }: { work: Work }): ReactNode {
  const t = useTranslations("workspace.saving");
  const { key } = work;
  const failure = useFailure(work);
  const isAtRisk = useStorage(() => !isStoredForGood(key), false) && !work.drafts.every(isSaved);
  useUnsaved(isAtRisk ? "typed" : undefined);
  const awaitsAccount = useStorage(() => key.owner === VISITOR && anAccountAwaits(key.slug), false);

  const refusal = failure instanceof ApiError ? failure : undefined;
  const hasExamBegun = refusal?.problem.code === "closedByExam";
  useEffect(() => {
    // The page is from before a closed-book exam, and nothing typed in it would be handed in.
    if (hasExamBegun) markPageStale();
  }, [hasExamBegun]);
  const link = (text: ReactNode): ReactNode => (
    <Link href="/sign-in" target="_blank" className="underline">
      {text}
    </Link>
  );
  if (isAtRisk) return <Notice tone="bad">{t("storageFull")}</Notice>;
  if (work.hasSessionEnded || refusal?.isSignedOut)
    return <Notice tone="warn">{t.rich("signedOut", { link })}</Notice>;
  if (refusal) return <Notice tone="bad">{refusal.message}</Notice>;
  if (failure) return <Notice tone="warn">{t("offline")}</Notice>;
  return awaitsAccount && <Notice>{t("awaitsAccount")}</Notice>;
}

function useFailure({ key, drafts }: Work): unknown {
  return useSaveFailure(
    key,
    drafts.flatMap(({ part, isSent }) => (isSent ? [] : part)),
  );
}

function anAccountAwaits(slug: string): boolean {
  return storedWorkKeys().some(
    (key) => key.slug === slug && key.owner !== VISITOR && !readWork(key).every(isSaved),
  );
}
