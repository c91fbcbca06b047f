import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import type { NewProblem } from "#core/api/authoring.ts";
import type { WritableKind } from "#core/kinds/kinds.ts";
import { toSlug } from "#core/problems/slug.ts";
import { api } from "../api/client.ts";
import { Button } from "../controls/button.tsx";
import { Choice } from "../controls/choice.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { useSiteLocale } from "../i18n/locale.ts";
import { DialogFoot } from "./dialog-foot.tsx";
import { LanguageSelect, type AuthoringLanguage } from "./editor/language-select.tsx";
import { FIRST_SIGNATURES, SignatureFields } from "../kinds/function/signature-fields.tsx";
import { PublicCheckbox, SlugField } from "./listing-fields.tsx";

export interface KindChoice {
  kind: WritableKind;
  languages: AuthoringLanguage[];
  needsSignature: boolean;
}

export function NewProblemDialog({ kinds }: { kinds: KindChoice[] }): ReactNode {
  const t = useTranslations("authoring.new");
  const button = (
    <Button variant="primary" icon={Plus}>
      {t("title")}
    </Button>
  );
  return (
    <Dialog wide button={button} title={t("title")} description={t("lead")}>
      {() => <NewProblemForm kinds={kinds} />}
    </Dialog>
  );
}

function NewProblemForm({ kinds }: { kinds: KindChoice[] }): ReactNode {
  const t = useTranslations("authoring");
  const router = useRouter();
  const locale = useSiteLocale();
  const [title, setTitle] = useState("");
  const [typedSlug, setSlug] = useState<string>();
  const [signature, setSignature] = useState(FIRST_SIGNATURES.function);
  const [kind, setKind] = useState<WritableKind>("function");
  const { languages = [], needsSignature } = kinds.find((one) => one.kind === kind) ?? {};
  const [chosenLanguage, setLanguage] = useState<string>();
  const language =
    [chosenLanguage, "python"].find((wanted) => languages.some(({ id }) => id === wanted)) ??
    "typescript";
  const [isPublic, setPublic] = useState(true);
  const slug = typedSlug ?? toSlug(title);

  async function create(): Promise<void> {
    const problem: NewProblem = {
      slug,
      titles: { [locale]: title },
      kind,
      signature: needsSignature ? signature : undefined,
      language,
      isPublic,
    };
    await api("POST /api/v1/problems", problem);
    router.push(`/${locale}/teach/${slug}/edit`);
  }

  return (
    <Form
      action={t("new.create")}
      onSend={create}
      footer={(button, notices) => (
        <DialogFoot>
          {notices}
          {button}
        </DialogFoot>
      )}
    >
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <Field label={t("texts.title")}>
          <TextInput
            required
            name="titles"
            maxLength={120}
            value={title}
            onChange={(event) => setTitle(event.target.value)}
          />
        </Field>
        <SlugField required hint={t("new.slugHint")} value={slug} onChange={setSlug} />
      </div>
      <PublicCheckbox checked={isPublic} onChange={setPublic} />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <Choice
          label={t("new.kind")}
          hint={t(`new.kindHints.${kind}`)}
          options={kinds.map((one) => one.kind)}
          nameOf={(one) => t(`new.kinds.${one}`)}
          value={kind}
          onChange={setKind}
        />
        <LanguageSelect
          label={t("new.language")}
          languages={languages}
          value={language}
          onChange={setLanguage}
        />
      </div>
      {needsSignature && <SignatureFields value={signature} onChange={setSignature} />}
    </Form>
  );
}
