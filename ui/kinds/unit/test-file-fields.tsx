import { Eye, EyeOff, Pencil, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import {
  inNameOrder,
  isTestFileName,
  TEST_FILE_LIMITS,
  type TestFileTexts,
} from "#core/kinds/unit/test-files.ts";
import { VISIBILITIES, type Visibility } from "#core/problems/problem.ts";
import {
  faultOfAdding,
  readChosenFile,
  type AddedFile,
  type FileFault,
} from "../../authoring/added-file.ts";
import { CodeBox } from "../../authoring/editor/code-box.tsx";
import type { FieldsProps } from "../../authoring/editor/fields.ts";
import type { AuthoringLanguage } from "../../authoring/editor/language-select.tsx";
import { Button } from "../../controls/button.tsx";
import { Confirm, Dialog } from "../../controls/dialog.tsx";
import { Field, TextInput } from "../../controls/field.tsx";
import { FileButton } from "../../controls/file-button.tsx";
import { Form } from "../../controls/form.tsx";
import { Notice } from "../../controls/notice.tsx";
import { CardSection } from "../../controls/section.tsx";
import { ChipTabs } from "../../controls/tabs.tsx";
import { nameOfNewFile, testTemplate } from "./templates.ts";

interface TestFile extends AddedFile {
  visibility: Visibility;
}

const RULES = { isName: isTestFileName, limits: TEST_FILE_LIMITS };

export function TestFileFields({
  definition: { unit, reference },
  languages,
  onChange,
}: FieldsProps & { languages: AuthoringLanguage[] }): ReactNode {
  const t = useTranslations("unit.editor");
  const tests = useTranslations("authoring.tests");
  const [chosen, choose] = useState<string>();
  const [refused, setRefused] = useState<{ fault: FileFault; name: string }>();
  if (!unit) return null;
  const files = listed(unit.testFiles);
  const shown = files.find(({ name }) => name === chosen) ?? files[0];
  const extension = languages.find(({ id }) => id === reference.language)?.extension ?? ".py";
  const without = (old?: TestFile): TestFile[] => files.filter((file) => file !== old);
  const set = (next: TestFile[]): void => onChange({ unit: { ...unit, testFiles: byName(next) } });

  function put(file: TestFile, old?: TestFile): void {
    const fault = faultOfAdding(file, without(old), RULES);
    setRefused(fault && { fault, name: file.name });
    if (fault) return;
    set([...without(old), file]);
    choose(file.name);
  }

  const add = (visibility: Visibility): void => {
    const taken = files.map(({ name }) => name);
    const name = nameOfNewFile(extension, visibility === "hidden" ? "more" : "basics", taken);
    put({ name, visibility, text: testTemplate(extension, unit.module) });
  };

  async function upload(file: File, visibility: Visibility): Promise<void> {
    const read = await readChosenFile(file, RULES);
    if ("fault" in read) setRefused(read);
    else put({ ...read, visibility });
  }

  const editorOf = (file: TestFile): ReactNode => {
    const { name, text, visibility } = file;
    const isHidden = visibility === "hidden";
    const language = languages.find((one) => name.endsWith(one.extension))?.id;
    return (
      <div className="grid gap-2">
        <CodeBox
          language={language ?? reference.language}
          source={text}
          onChange={(typed) => set([...without(file), { ...file, text: typed }])}
        />
        <div className="flex flex-wrap gap-2">
          <Button
            icon={isHidden ? Eye : EyeOff}
            onClick={() => put({ ...file, visibility: isHidden ? "visible" : "hidden" }, file)}
          >
            {t(isHidden ? "show" : "hide")}
          </Button>
          <Dialog button={<Button icon={Pencil}>{t("rename")}</Button>} title={t("rename")}>
            {(close) => (
              <RenameForm
                file={file}
                others={without(file)}
                onRename={(renamed) => {
                  close();
                  put(renamed, file);
                }}
              />
            )}
          </Dialog>
          <Confirm
            button={<Button icon={Trash2}>{t("delete")}</Button>}
            title={t("delete")}
            consequence={tests("deleteConsequence", { name })}
            onConfirm={() => set(without(file))}
          />
        </div>
      </div>
    );
  };

  return (
    <CardSection title={tests("files")} lead={t("filesLead")}>
      <div className="grid gap-2 sm:grid-cols-2">
        {VISIBILITIES.map((visibility) => (
          <div key={visibility} className="flex flex-wrap content-start gap-2">
            <Button icon={Plus} onClick={() => add(visibility)}>
              {t(`add.${visibility}`)}
            </Button>
            <FileButton accept="" onChoose={(file) => void upload(file, visibility)}>
              {t(`upload.${visibility}`)}
            </FileButton>
          </div>
        ))}
      </div>
      {refused && (
        <Notice tone="bad">{t(`faults.${refused.fault}`, { name: refused.name })}</Notice>
      )}
      {shown && (
        <ChipTabs
          label={tests("files")}
          selected={shown.name}
          onSelect={choose}
          tabs={files.map((file) => ({
            id: file.name,
            label: <FileLabel {...file} />,
            content: editorOf(file),
          }))}
        />
      )}
      <div className="sm:w-96">
        <Field label={tests("module")} hint={t("moduleHint")}>
          <TextInput
            required
            dir="ltr"
            name="unit.module"
            maxLength={64}
            value={unit.module}
            onChange={({ target }) => onChange({ unit: { ...unit, module: target.value.trim() } })}
          />
        </Field>
      </div>
      {/* So that a refusal finds its label. */}
      <input type="hidden" name="unit.testFiles" aria-label={tests("files")} />
      <Notice tone="warn">{t("caution")}</Notice>
    </CardSection>
  );
}

function FileLabel({ name, visibility }: TestFile): ReactNode {
  const t = useTranslations("authoring.tests");
  const Icon = visibility === "hidden" ? EyeOff : Eye;
  return (
    <>
      <Icon role="img" aria-label={t(visibility)} className="size-4 shrink-0" />
      <bdi className="max-w-56 truncate">{name}</bdi>
    </>
  );
}

function RenameForm(props: {
  file: TestFile;
  others: TestFile[];
  onRename: (file: TestFile) => void;
}): ReactNode {
  const t = useTranslations("unit.editor");
  const [typed, setTyped] = useState(props.file.name);
  const [fault, setFault] = useState<FileFault>();
  const renamed = { ...props.file, name: typed.trim() };
  function rename(): Promise<void> {
    const found = faultOfAdding(renamed, props.others, RULES);
    setFault(found);
    if (!found) props.onRename(renamed);
    return Promise.resolve();
  }
  return (
    <Form action={t("rename")} onSend={rename} unsaved={false}>
      <Field label={t("name")}>
        <TextInput
          required
          dir="ltr"
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setFault(undefined);
          }}
        />
      </Field>
      {fault && <Notice tone="bad">{t(`faults.${fault}`, { name: renamed.name })}</Notice>}
    </Form>
  );
}

function listed(texts: TestFileTexts): TestFile[] {
  return VISIBILITIES.flatMap((visibility) =>
    inNameOrder(Object.keys(texts[visibility])).map((name) => ({
      name,
      visibility,
      text: texts[visibility][name] ?? "",
    })),
  );
}

function byName(files: TestFile[]): TestFileTexts {
  const texts: TestFileTexts = { visible: {}, hidden: {} };
  for (const { name, visibility, text } of files) texts[visibility][name] = text;
  return texts;
}
