"use client";

import { KeyRound, SearchX, Upload, UserMinus, UserPlus } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { ClassSummary, Member, MembersPage } from "#core/api/classes.ts";
import { LinkToHandOut } from "../accounts/link-to-hand-out.tsx";
import { EditUser } from "../accounts/user-form.tsx";
import { api } from "../api/client.ts";
import { useAction } from "../api/use-action.ts";
import { useChange } from "../api/use-change.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Confirm, Dialog } from "../controls/dialog.tsx";
import { Badge, FailureNotice } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { ListControls } from "../lists/list-controls.tsx";
import { Pager } from "../lists/pager.tsx";
import { useListAddress } from "../lists/use-list-address.ts";
import { JoinCode } from "./join-code.tsx";
import { NewLinks } from "./links.tsx";
import { AddMember, MemberRole } from "./member-role.tsx";
import { RosterImport } from "./roster-import.tsx";

interface MembersProps {
  summary: ClassSummary;
  members: MembersPage;
}

export function Members({ summary, members }: MembersProps): ReactNode {
  const t = useTranslations("classes");
  const manages = summary.role === "instructor" && !summary.archived;
  const address = useListAddress();
  return (
    <>
      {!summary.archived && <JoinCode {...summary} />}
      <Card>
        <div className="flex flex-wrap items-center gap-2 p-4">
          <h2 className="me-auto font-semibold">
            {t("learnerCount", { count: members.learners })}
          </h2>
          {manages && <Tools classId={summary.id} hasWaiting={members.hasWaiting} />}
        </div>
        {(members.isLong || address.query.has("search")) && (
          <ListControls address={address} label={t("findMember")} className="px-4 pb-4" />
        )}
        {members.rows.length === 0 && <EmptyState icon={SearchX}>{t("noSuchMember")}</EmptyState>}
        <ul>
          {members.rows.map((member) => (
            <MemberRow key={member.id} classId={summary.id} member={member} manages={manages} />
          ))}
        </ul>
      </Card>
      <Pager place={members.place} label={t("memberPages")} />
    </>
  );
}

function Tools({ classId, hasWaiting }: { classId: string; hasWaiting: boolean }): ReactNode {
  const t = useTranslations("classes");
  return (
    <>
      {hasWaiting && (
        <Dialog
          wide
          button={<Button icon={KeyRound}>{t("links.renew")}</Button>}
          title={t("links.renew")}
          description={t("links.renewLead")}
        >
          {() => <NewLinks classId={classId} />}
        </Dialog>
      )}
      <Dialog
        button={<Button icon={UserPlus}>{t("add")}</Button>}
        title={t("add")}
        description={t("addLead")}
      >
        {(close) => <AddMember classId={classId} onSaved={close} />}
      </Dialog>
      <Dialog
        wide
        button={
          <Button icon={Upload} variant="primary">
            {t("roster.title")}
          </Button>
        }
        title={t("roster.title")}
        description={t("roster.lead")}
      >
        {() => <RosterImport classId={classId} />}
      </Dialog>
    </>
  );
}

interface MemberRowProps {
  classId: string;
  member: Member;
  /** Otherwise the viewer may only look. */
  manages: boolean;
}

function MemberRow({ classId, member, manages }: MemberRowProps): ReactNode {
  const t = useTranslations("classes");
  const change = useChange();
  const { id, name, signInName, login, studentId, role, hasPassword } = member;
  const path = `/api/v1/classes/${classId}/members/${id}` as const;
  const remove = useAction(() => change(api(`DELETE ${path}`)));
  const roleName = t(`roles.${role}`);
  return (
    <li className="grid gap-2 border-t px-4 py-2.5 text-sm">
      <div className="flex min-w-0 flex-wrap items-center justify-end gap-x-3 gap-y-1">
        <div className="grid min-w-40 flex-1 justify-items-start wrap-anywhere">
          <bdi className="font-medium">{name}</bdi>
          <bdi className="text-muted text-xs">
            {[signInName, login, studentId].filter(Boolean).join(" · ")}
          </bdi>
        </div>
        {!hasPassword && <Badge tone="warn">{t("notSignedIn")}</Badge>}
        {!manages && role !== "learner" && <Badge tone="accent">{roleName}</Badge>}
        {manages && (
          <div className="flex items-center gap-1">
            {role !== "instructor" && (
              <Dialog
                button={<IconButton icon={KeyRound} label={t("newLink", { name })} />}
                title={t("newLink", { name })}
                description={t(hasPassword ? "resetLead" : "newLinkLead")}
              >
                {() => (
                  <LinkToHandOut
                    action={t("newLinkAction")}
                    issue={() => api(`POST ${path}/sign-in-link`)}
                  />
                )}
              </Dialog>
            )}
            <Dialog
              button={
                <Button aria-label={`${t("roleOf", { name })}: ${roleName}`} className="min-w-24">
                  {roleName}
                </Button>
              }
              title={t("roleOf", { name })}
            >
              {(close) => <MemberRole classId={classId} member={member} onSaved={close} />}
            </Dialog>
            <EditUser id={id} name={name} />
            <Confirm
              button={<IconButton icon={UserMinus} label={t("removeWho", { name })} />}
              title={t("remove")}
              consequence={t("removeConsequence", { name })}
              onConfirm={remove.start}
            />
          </div>
        )}
      </div>
      <FailureNotice failure={remove.failure} />
    </li>
  );
}
