"use client";

import { LogIn, Plus, UsersRound } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import type { ClassSummary } from "#core/api/classes.ts";
import { api } from "../api/client.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Field, TextInput } from "../controls/field.tsx";
import { Form } from "../controls/form.tsx";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { useSiteLocale } from "../i18n/locale.ts";
import { useViewer } from "../shell/viewer.tsx";

export function ClassList({ classes }: { classes: ClassSummary[] }): ReactNode {
  const t = useTranslations("classes");
  const teaches = useViewer()?.role !== "learner";
  const router = useRouter();
  const locale = useSiteLocale();
  const current = classes.filter((one) => !one.archived);
  const archived = classes.filter((one) => one.archived);

  async function enter(
    route: "POST /api/v1/classes" | "POST /api/v1/classes/join",
    tab: string,
    fields: FormData,
  ): Promise<void> {
    const { id } = await api(route, Object.fromEntries(fields));
    router.push(`/${locale}/classes/${id}/${tab}`);
  }

  const actions = (
    <div className="flex flex-wrap gap-2">
      <Dialog
        button={
          <Button icon={LogIn} variant={teaches ? "secondary" : "primary"}>
            {t("join")}
          </Button>
        }
        title={t("join")}
        description={t("joinLead")}
      >
        {() => (
          <Form
            action={t("joinAction")}
            onSend={(fields) => enter("POST /api/v1/classes/join", "rounds", fields)}
          >
            <Field label={t("code")}>
              <TextInput
                name="code"
                dir="ltr"
                required
                maxLength={40}
                autoComplete="off"
                className="font-mono uppercase"
              />
            </Field>
          </Form>
        )}
      </Dialog>
      {teaches && (
        <Dialog
          button={
            <Button icon={Plus} variant="primary">
              {t("create")}
            </Button>
          }
          title={t("create")}
          description={t("createLead")}
        >
          {() => (
            <Form
              action={t("createAction")}
              onSend={(fields) => enter("POST /api/v1/classes", "members", fields)}
            >
              <Field label={t("name")}>
                <TextInput name="name" required maxLength={MAX_NAME_LENGTH} />
              </Field>
            </Form>
          )}
        </Dialog>
      )}
    </div>
  );

  return (
    <Page title={t("title")} actions={actions}>
      <Card className="overflow-hidden">
        {current.length === 0 && (
          <EmptyState icon={UsersRound}>{t(teaches ? "noneTaught" : "none")}</EmptyState>
        )}
        <Rows classes={current} />
      </Card>
      {archived.length > 0 && (
        <details>
          <summary className="text-muted w-fit cursor-pointer text-sm font-medium">
            {t("archived", { count: archived.length })}
          </summary>
          <Card className="mt-3 overflow-hidden">
            <Rows classes={archived} />
          </Card>
        </details>
      )}
    </Page>
  );
}

function Rows({ classes }: { classes: ClassSummary[] }): ReactNode {
  const t = useTranslations("classes");
  return (
    <ul className="divide-y">
      {classes.map(({ id, name, role }) => (
        <li key={id}>
          <Link
            href={`/classes/${id}/rounds`}
            className="hover:bg-sunken flex items-center justify-between gap-3 p-4 font-medium -outline-offset-2"
          >
            <bdi className="wrap-anywhere">{name}</bdi>
            <Badge>{t(`roles.${role}`)}</Badge>
          </Link>
        </li>
      ))}
    </ul>
  );
}
