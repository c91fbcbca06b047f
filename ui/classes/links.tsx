import { Download } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { MemberLink } from "#core/api/classes.ts";
import { toCsv } from "#core/sheets/csv.ts";
import { api } from "../api/client.ts";
import { saveFile } from "../browser/save-file.ts";
import { Button } from "../controls/button.tsx";
import { CopyField } from "../controls/copy-field.tsx";
import { Form } from "../controls/form.tsx";
import { Notice } from "../controls/notice.tsx";
import { Card } from "../controls/page.tsx";
import { Table } from "../controls/table.tsx";
import { useUnsaved } from "../controls/unsaved.ts";

/** Replaces the links of all who have not signed in. */
export function NewLinks({ classId }: { classId: string }): ReactNode {
  const t = useTranslations("classes.links");
  const [made, setMade] = useState<{ rows: MemberLink[] }>();
  if (made) return <Links rows={made.rows} />;
  const make = async (): Promise<void> =>
    setMade(await api(`POST /api/v1/classes/${classId}/sign-in-links`));
  return (
    <Form action={t("make")} onSend={make}>
      <Notice tone="warn">{t("replaces")}</Notice>
    </Form>
  );
}

/** Links that are shown only this once. Until they are saved, closing or leaving asks first. */
export function Links({ rows }: { rows: MemberLink[] }): ReactNode {
  const t = useTranslations("classes");
  const [isSaved, setSaved] = useState(false);
  const headings = [t("roster.name"), t("roster.signInName"), t("links.link")];
  const lines = rows.flatMap(({ name, signInName, link }) =>
    link ? [[name, signInName, location.origin + link.path]] : [],
  );
  const mailed = rows.filter(({ link }) => link?.isMailed).length;
  const mustHandOut = lines.length > mailed;
  useUnsaved(isSaved || !mustHandOut ? undefined : "typed");
  function save(): void {
    saveFile(new Blob([toCsv([headings, ...lines])]), "sign-in-links.csv");
    setSaved(true);
  }
  if (rows.length === 0) return <Notice>{t("links.none")}</Notice>;
  return (
    <>
      {lines.length > 0 && (
        <>
          {mailed > 0 && <Notice tone="good">{t("links.mailed", { count: mailed })}</Notice>}
          {mustHandOut && <Notice tone="warn">{t("links.saveNow")}</Notice>}
          <Button variant="primary" icon={Download} className="self-start" onClick={save}>
            {t("links.save")}
          </Button>
        </>
      )}
      <Card className="max-h-80 overflow-y-auto">
        <Table label={t("links.link")} headings={headings}>
          {rows.map(({ name, signInName, link }) => (
            <tr key={signInName}>
              <td className="wrap-anywhere">
                <bdi>{name}</bdi>
              </td>
              <td className="wrap-anywhere">
                <bdi>{signInName}</bdi>
              </td>
              <td className="min-w-40">
                {link ? (
                  <CopyField label={t("links.link")} text={location.origin + link.path} />
                ) : (
                  t("links.askAdmin")
                )}
              </td>
            </tr>
          ))}
        </Table>
      </Card>
    </>
  );
}
