import { Dices, Plus, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { DraftState } from "#core/api/authoring.ts";
import type { Definition } from "#core/problems/definition.ts";
import { Button } from "../../controls/button.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { CardSection } from "../../controls/section.tsx";
import { editorOf } from "../../kinds/editors.ts";
import { GenerateForm } from "./generate-form.tsx";
import { TestForm } from "./test-form.tsx";
import { UploadForm } from "./upload-form.tsx";

export interface AddTestsProps {
  state: DraftState;
  manifest: Definition["manifest"];
  /** Absent where no inputs can be made. `onlyRanges` if they would obey only types and ranges. */
  generation?: { onlyRanges: boolean };
}

/** The ways to add tests. The form for one stays open for the next. */
export function AddTests({ state, manifest, generation }: AddTestsProps): ReactNode {
  const { slug, kind, testCounts } = state;
  const t = useTranslations("authoring");
  const { uploadSample, hasTools } = editorOf(kind);
  const path = `/api/v1/problems/${slug}/draft/tests` as const;
  const [isAdding, setAdding] = useState(testCounts.visible + testCounts.hidden === 0);
  const [added, setAdded] = useState(0);
  return (
    <>
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p role="status" className="text-muted grow text-sm max-sm:w-full">
          {t("tests.counts", testCounts)}
        </p>
        {!isAdding && (
          <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t("tests.add")}
          </Button>
        )}
        {uploadSample && (
          <Dialog
            wide
            button={<Button icon={Upload}>{t("upload.title")}</Button>}
            title={t("upload.title")}
            description={t("upload.lead")}
          >
            {(close) => (
              <UploadForm
                path={path}
                kind={kind}
                sample={uploadSample(manifest.signature)}
                onDone={close}
              />
            )}
          </Dialog>
        )}
        {hasTools && generation && (
          <Dialog
            button={<Button icon={Dices}>{t("generate.title")}</Button>}
            title={t("generate.title")}
            description={t("generate.lead")}
          >
            {() => <GenerateForm path={path} {...generation} />}
          </Dialog>
        )}
      </div>
      {isAdding && (
        <CardSection title={t("tests.add")} lead={t("tests.addLead")}>
          <div key={added} ref={focusFirstField}>
            <TestForm
              slug={slug}
              kind={kind}
              manifest={manifest}
              opened={testCounts.visible + added === 0 ? "visible" : "hidden"}
              onDone={() => setAdded(added + 1)}
            />
          </div>
        </CardSection>
      )}
    </>
  );
}

function focusFirstField(form: HTMLElement | null): void {
  form?.querySelector<HTMLElement>("textarea, input")?.focus();
}
