import { Dices, Plus, Upload } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Definition } from "#core/problems/definition.ts";
import type { KindName } from "#core/problems/problem.ts";
import { takesCalls, type Signature } from "#core/problems/signature.ts";
import { Button } from "../../controls/button.tsx";
import { Dialog } from "../../controls/dialog.tsx";
import { viewOf } from "../../kinds/kinds.ts";
import { GenerateForm } from "./generate-form.tsx";
import { TestForm } from "./test-form.tsx";
import { UploadForm } from "./upload-form.tsx";

interface AddTestsProps {
  slug: string;
  kind: KindName;
  manifest: Definition["manifest"];
  /** Whether the problem still lacks an example. */
  isFirst: boolean;
  onlyRanges: boolean;
}

export function AddTests({ slug, kind, manifest, isFirst, onlyRanges }: AddTestsProps): ReactNode {
  const t = useTranslations("authoring");
  const { testsAreValues, needsGenerator, uploadSample } = viewOf({ kind });
  const path = `/api/v1/problems/${slug}/draft/tests` as const;
  return (
    <div className="flex flex-wrap gap-2">
      <Dialog
        wide
        button={
          <Button variant="primary" icon={Plus}>
            {t("tests.add")}
          </Button>
        }
        title={t("tests.add")}
        description={t("tests.addLead")}
      >
        {(close) => (
          <TestForm
            slug={slug}
            kind={kind}
            manifest={manifest}
            opened={isFirst ? "visible" : "hidden"}
            onDone={close}
          />
        )}
      </Dialog>
      {testsAreValues && (
        <>
          <Dialog
            wide
            button={<Button icon={Upload}>{t("upload.title")}</Button>}
            title={t("upload.title")}
            description={t("upload.lead")}
          >
            {(close) => (
              <UploadForm
                path={path}
                sample={uploadSample ?? sampleOf(manifest.signature)}
                onDone={close}
              />
            )}
          </Dialog>
          {viewOf({ kind }).hasTools && (
            <Dialog
              button={<Button icon={Dices}>{t("generate.title")}</Button>}
              title={t("generate.title")}
              description={t("generate.lead")}
            >
              {() => <GenerateForm path={path} onlyRanges={onlyRanges && !needsGenerator} />}
            </Dialog>
          )}
        </>
      )}
    </div>
  );
}

function sampleOf(signature: Signature): string {
  if (takesCalls(signature)) return `Input\n["${signature.name}", …]\n[[…], …]\nOutput\n[null, …]`;
  return signature.parameters.map(({ name }) => `${name} = …`).join("\n") || "{}";
}
