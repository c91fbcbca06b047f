import { Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { GIVEN_FILE_LIMITS, isPlainFileName } from "#core/problems/given-files.ts";
import { Button } from "../../controls/button.tsx";
import { Field, TextArea, TextInput } from "../../controls/field.tsx";
import { FileButton } from "../../controls/file-button.tsx";
import { Notice } from "../../controls/notice.tsx";
import { CardSection } from "../../controls/section.tsx";
import { CODE_AREA } from "../../kinds/code-area.ts";
import { faultOfAdding, readChosenFile, type FileFault } from "../added-file.ts";
import type { FieldsProps } from "./fields.ts";

const RULES = { isName: isPlainFileName, limits: GIVEN_FILE_LIMITS };

export function GivenFileFields({ definition, onChange }: FieldsProps): ReactNode {
  const t = useTranslations("authoring.given");
  const { files = {} } = definition;
  const [newName, setNewName] = useState("");
  const [refused, setRefused] = useState<{ fault: FileFault; name: string }>();

  function add(name: string, text: string): void {
    const others = Object.entries(files).map(([name, text]) => ({ name, text }));
    const fault = faultOfAdding({ name, text }, others, RULES);
    setRefused(fault && { fault, name });
    if (fault) return;
    onChange({ files: { ...files, [name]: text } });
    setNewName("");
  }

  async function upload(file: File): Promise<void> {
    const read = await readChosenFile(file, RULES);
    if ("fault" in read) setRefused(read);
    else add(read.name, read.text);
  }

  function remove(name: string): void {
    const { [name]: removed, ...others } = files;
    onChange({ files: others });
  }

  return (
    <CardSection title={t("files")} lead={t("filesLead")}>
      {Object.entries(files).map(([name, text]) => (
        <div key={name} className="grid gap-2">
          <Field label={name}>
            <TextArea
              {...CODE_AREA}
              rows={6}
              value={text}
              onChange={({ target }) => onChange({ files: { ...files, [name]: target.value } })}
            />
          </Field>
          <Button
            variant="quiet"
            icon={Trash2}
            className="justify-self-start"
            onClick={() => remove(name)}
          >
            {t("removeFile", { name })}
          </Button>
        </div>
      ))}
      <div className="flex flex-wrap items-end gap-2 *:self-end!">
        <Field label={t("fileName")}>
          <TextInput
            dir="ltr"
            placeholder="data.txt"
            maxLength={64}
            value={newName}
            onChange={({ target }) => setNewName(target.value)}
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              add(newName.trim(), "");
            }}
          />
        </Field>
        <Button icon={Plus} onClick={() => add(newName.trim(), "")}>
          {t("addFile")}
        </Button>
        <FileButton accept="" onChoose={(file) => void upload(file)}>
          {t("uploadFile")}
        </FileButton>
      </div>
      {refused && (
        <Notice tone="bad">{t(`faults.${refused.fault}`, { name: refused.name })}</Notice>
      )}
    </CardSection>
  );
}
