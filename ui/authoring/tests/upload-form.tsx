import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { AddedTests } from "#core/api/tests.ts";
import type { KindName, Visibility } from "#core/problems/problem.ts";
import { api } from "../../api/client.ts";
import { Field, TextArea } from "../../controls/field.tsx";
import { FileButton } from "../../controls/file-button.tsx";
import { Form } from "../../controls/form.tsx";
import { Badge, Notice } from "../../controls/notice.tsx";
import { useChange } from "../../api/use-change.ts";
import { TestValues } from "./test-values.tsx";
import { VisibilityChoice } from "./visibility-choice.tsx";

interface UploadFormProps {
  path: `/api/v1/problems/${string}/draft/tests`;
  kind: KindName;
  sample: string;
  onDone: () => void;
}

interface Choice {
  text: string;
  file?: File;
  visibility: Visibility;
}

/** The first press shows what would be added, and the second adds exactly that. */
export function UploadForm({ path, kind, sample, onDone }: UploadFormProps): ReactNode {
  const t = useTranslations("authoring.upload");
  const change = useChange();
  const [choice, setChoice] = useState<Choice>({ text: "", visibility: "hidden" });
  const [checked, setChecked] = useState<{ choice: Choice; body: Blob; batch: AddedTests }>();
  const preview = checked?.choice === choice ? checked : undefined;
  const route = `POST ${path}/upload?visibility=${choice.visibility}` as const;

  async function send(): Promise<void> {
    if (preview) return change(api(route, preview.body)).then(onDone);
    // A copy, as a browser won't send a file that was saved again after it was chosen.
    const body = new Blob([choice.file ? await choice.file.arrayBuffer() : choice.text]);
    setChecked({ choice, body, batch: await api(`${route}&preview=true`, body) });
  }

  return (
    <Form
      action={preview ? t("apply", { count: preview.batch.added }) : t("preview")}
      unsaved={choice.text !== "" || choice.file !== undefined}
      onSend={send}
    >
      <Field label={t("paste")}>
        <TextArea
          dir="ltr"
          rows={5}
          spellCheck={false}
          className="font-mono"
          placeholder={sample}
          value={choice.text}
          onChange={(event) => setChoice({ ...choice, text: event.target.value, file: undefined })}
        />
      </Field>
      <div className="grid items-end gap-4 sm:grid-cols-2">
        <div className="min-w-0">
          <FileButton
            accept=".json,.jsonl,.ndjson,.yaml,.yml,.csv,.tsv,.txt"
            onChoose={(file) => setChoice({ ...choice, text: "", file })}
          >
            {choice.file?.name ?? t("file")}
          </FileButton>
        </div>
        <VisibilityChoice
          value={choice.visibility}
          onChange={(visibility) => setChoice({ ...choice, visibility })}
        />
      </div>
      {preview && <Preview kind={kind} batch={preview.batch} />}
    </Form>
  );
}

function Preview({
  kind,
  batch: { added, tests },
}: {
  kind: KindName;
  batch: AddedTests;
}): ReactNode {
  const t = useTranslations("authoring");
  return (
    <>
      <Notice tone={added < tests.length ? "warn" : "good"}>
        {t("upload.summary", { added, duplicates: tests.length - added })}
      </Notice>
      <ul
        tabIndex={0}
        aria-label={t("upload.preview")}
        className="max-h-72 divide-y overflow-y-auto rounded-lg border"
      >
        {tests.map((test, index) => (
          <li key={index} className="grid grid-cols-1 gap-1 px-3 py-2">
            <p className="flex flex-wrap items-center gap-2 text-sm">
              <span className="text-muted text-xs">
                {t("upload.line", { line: test.line ?? 1 })}
              </span>
              <bdi className="font-medium">{test.name}</bdi>
              {test.duplicateOf === undefined ? (
                <Badge>{t(`tests.${test.visibility}`)}</Badge>
              ) : (
                <Badge tone="warn">{t("upload.duplicate", { name: test.duplicateOf })}</Badge>
              )}
            </p>
            <TestValues test={test} kind={kind} />
          </li>
        ))}
      </ul>
    </>
  );
}
