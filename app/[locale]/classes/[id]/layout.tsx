import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { getClass } from "#server/classes/list-classes.ts";
import { getClassOutline } from "#server/course/get-class-outline.ts";
import { PageTabs } from "#ui/controls/page-tabs.tsx";
import { Page } from "#ui/controls/page.tsx";
import { ArchivedNotice } from "#ui/course/archived-notice.tsx";
import { ClassMenu } from "#ui/course/class-menu.tsx";
import { ExportMenu } from "#ui/grades/export-menu.tsx";

const LEARNER_TABS = ["rounds", "leaderboard"] as const;
const STAFF_TABS = [...LEARNER_TABS, "gradebook", "members"] as const;

export default async function ClassLayout({
  params,
  children,
}: Pick<PageProps<"id">, "params"> & { children: ReactNode }): Promise<ReactNode> {
  const summary = await load(getClass, (await params).id);
  const { id, name, role } = summary;
  const t = await getTranslations("classes.tabs");
  const isStaff = role !== "learner";
  const tabs = (isStaff ? STAFF_TABS : LEARNER_TABS).map((tab) => ({
    href: `/classes/${id}/${tab}`,
    label: t(tab),
  }));
  const actions = isStaff && (
    <div className="flex gap-2">
      <ExportMenu classId={id} />
      {role === "instructor" && (
        <ClassMenu summary={summary} outline={await load(getClassOutline, id)} />
      )}
    </div>
  );
  return (
    <Page title={<bdi>{name}</bdi>} actions={actions}>
      {summary.archived && <ArchivedNotice id={id} role={role} />}
      <PageTabs label={name} tabs={tabs} />
      {children}
    </Page>
  );
}
