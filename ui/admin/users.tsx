"use client";

import { KeyRound, SearchX, UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useReducer, useState, type ReactNode } from "react";
import type { Role } from "#core/accounts/account.ts";
import type { Policy, SignInLink, User } from "#core/api/accounts.ts";
import type { Paged } from "#core/api/common.ts";
import { EmailField, NameField } from "../accounts/fields.tsx";
import { LinkToHandOut } from "../accounts/link-to-hand-out.tsx";
import { EditUser } from "../accounts/user-form.tsx";
import { api } from "../api/client.ts";
import { PagedList } from "../api/paged-list.tsx";
import { withQuery } from "../api/query.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { TextInput } from "../controls/field.tsx";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { EraseUser } from "../privacy/erase-user.tsx";
import { RoleField } from "./role-field.tsx";
import { RoleForm } from "./role-form.tsx";
import { SignUpSwitch } from "./sign-up-switch.tsx";

interface UsersProps {
  firstPage: Paged<User>;
  policy: Policy;
}

export function Users({ firstPage, policy }: UsersProps): ReactNode {
  const t = useTranslations("admin");
  const [search, setSearch] = useState("");
  const [changes, countChange] = useReducer((count: number) => count + 1, 0);
  return (
    <>
      <SignUpSwitch {...policy} />
      <Card>
        <div className="flex items-center gap-2 border-b p-3">
          <TextInput
            type="search"
            aria-label={t("search")}
            placeholder={t("search")}
            maxLength={100}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <Dialog
            button={<Button icon={UserPlus}>{t("invite")}</Button>}
            title={t("invite")}
            description={t("inviteLead")}
          >
            {() => <Invitation onSent={countChange} />}
          </Dialog>
        </div>
        <PagedList
          path={withQuery("/api/v1/users", { search })}
          firstPage={firstPage}
          revision={String(changes)}
          empty={<EmptyState icon={SearchX}>{t("noMatch")}</EmptyState>}
        >
          {(rows) => (
            <ul className="divide-y">
              {rows.map((user) => (
                <UserRow key={user.id} user={user} onChanged={countChange} />
              ))}
            </ul>
          )}
        </PagedList>
      </Card>
    </>
  );
}

/** `onSent` is called after a failure too, as the account may be there though its link was lost. */
function Invitation({ onSent }: { onSent: () => void }): ReactNode {
  const t = useTranslations("admin");
  const [role, setRole] = useState<Role>("learner");
  const invite = (fields: FormData): Promise<SignInLink> =>
    api("POST /api/v1/users", Object.fromEntries(fields)).finally(onSent);
  return (
    <LinkToHandOut action={t("invite")} issue={invite}>
      <NameField />
      <EmailField />
      <RoleField value={role} onChange={setRole} />
    </LinkToHandOut>
  );
}

function UserRow({ user, onChanged }: { user: User; onChanged: () => void }): ReactNode {
  const t = useTranslations();
  const { id, name, signInName, login, role, hasPassword } = user;
  const roleName = t(`profile.roles.${role}`);
  const roleOf = t("admin.roleOf", { name });
  const linkTitle = t(hasPassword ? "admin.reset" : "classes.newLink", { name });
  return (
    <li className="flex min-w-0 flex-wrap items-center justify-end gap-x-3 gap-y-1 px-4 py-3 text-sm">
      <div className="grid min-w-40 flex-1 justify-items-start wrap-anywhere">
        <Link href={`/users/${id}`} className="hover:link font-medium">
          <bdi>{name}</bdi>
        </Link>
        <bdi className="text-muted text-xs">{[signInName, login].filter(Boolean).join(" · ")}</bdi>
      </div>
      {!hasPassword && <Badge tone="warn">{t("classes.notSignedIn")}</Badge>}
      <div className="flex items-center gap-1">
        <Dialog
          button={
            <Button aria-label={`${roleOf}: ${roleName}`} className="min-w-24">
              {roleName}
            </Button>
          }
          title={roleOf}
        >
          {(close) => (
            <RoleForm
              id={id}
              onSaved={() => {
                close();
                onChanged();
              }}
            />
          )}
        </Dialog>
        <EditUser id={id} name={name} onSaved={onChanged} />
        <Dialog
          button={<IconButton icon={KeyRound} label={linkTitle} />}
          title={linkTitle}
          description={t(hasPassword ? "admin.resetLead" : "classes.newLinkLead")}
        >
          {() => (
            <LinkToHandOut
              action={t("admin.issueLink")}
              issue={() => api(`POST /api/v1/users/${id}/sign-in-link`)}
            />
          )}
        </Dialog>
        <EraseUser id={id} name={name} onErased={onChanged} />
      </div>
    </li>
  );
}
