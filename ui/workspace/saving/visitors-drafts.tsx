import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { LocalDraft } from "#core/learning/local-draft.ts";
import type { LocalWork } from "#core/learning/local-work.ts";
import { OWN_TESTS, parseOwnTests } from "#core/learning/own-tests.ts";
import { Button } from "../../controls/button.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { Notice } from "../../controls/notice.tsx";
import { SourceView } from "../../submissions/source-view.tsx";

interface VisitorsDraftsProps extends Pick<Problem, "languages"> {
  found: LocalWork;
  onTake: (draft: LocalDraft) => void;
  onDiscard: (draft: LocalDraft) => void;
}

/** Offers each text that a visitor left, to be taken or deleted. */
export default function VisitorsDrafts(props: VisitorsDraftsProps): ReactNode {
  const { languages, found, onTake, onDiscard } = props;
  const t = useTranslations("workspace");
  const look = (
    <button type="button" className="cursor-pointer underline">
      {t("visitor.look")}
    </button>
  );
  const nameOf = ({ part }: LocalDraft): string =>
    part === OWN_TESTS ? t("tabs.tests") : (languages.find(({ id }) => id === part)?.name ?? part);
  return (
    <Notice>
      {t("visitor.found")}{" "}
      <Dialog wide button={look} title={t("visitor.title")} description={t("visitor.lead")}>
        {() =>
          found.map((draft) => (
            <section key={draft.part} className="grid min-w-0 gap-1.5 *:max-h-56">
              <div className="flex flex-wrap items-center gap-2">
                <h3 className="me-auto font-semibold">{nameOf(draft)}</h3>
                <Button variant="danger" onClick={() => onDiscard(draft)}>
                  {t("visitor.discard")}
                </Button>
                <Button onClick={() => onTake(draft)}>{t("visitor.take")}</Button>
              </div>
              <SourceView source={textOf(draft)} />
            </section>
          ))
        }
      </Dialog>
    </Notice>
  );
}

function textOf({ part, source }: LocalDraft): string {
  if (part !== OWN_TESTS) return source;
  const tests = parseOwnTests(source).map((test) => Object.entries(test));
  return tests.map((test) => test.map((field) => field.join(" = ")).join("\n")).join("\n\n");
}
