import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { PageTabs } from "#ui/controls/page-tabs.tsx";
import { Page } from "#ui/controls/page.tsx";

export default async function AdminLayout({
  children,
}: {
  children: ReactNode;
}): Promise<ReactNode> {
  const t = await getTranslations("admin");
  const tabs = [
    { href: "/admin", label: t("users") },
    { href: "/admin/judging", label: t("judging.title") },
    { href: "/admin/connections", label: t("connections") },
    { href: "/admin/audit", label: t("audit") },
  ];
  return (
    <Page title={t("title")}>
      <PageTabs label={t("title")} tabs={tabs} />
      {children}
    </Page>
  );
}
