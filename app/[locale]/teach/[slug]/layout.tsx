import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { getCheck } from "#server/authoring/draft/checks.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { DraftBar } from "#ui/authoring/versions/draft-bar.tsx";
import { buttonStyle } from "#ui/controls/button.tsx";
import { PageTabs } from "#ui/controls/page-tabs.tsx";
import { Page } from "#ui/controls/page.tsx";
import { Link } from "#ui/i18n/link.tsx";

const DRAFT_TABS = ["overview", "edit", "tests", "versions"] as const;
const TABS = [...DRAFT_TABS, "strength", "rejudge", "submissions"] as const;

/** Each page below authorizes for itself: Next.js can render a page without its layout. */
export default async function TeachProblemLayout({
  params,
  children,
}: Pick<PageProps<"slug">, "params"> & { children: ReactNode }): Promise<ReactNode> {
  const { slug } = await params;
  const state = await load(getDraftState, slug);
  const { title, version } = state;
  const t = await getTranslations("teach");
  const tabs = (version > 0 ? TABS : DRAFT_TABS).map((tab) => ({
    href: tab === "overview" ? `/teach/${slug}` : `/teach/${slug}/${tab}`,
    label: t(`tabs.${tab}`),
  }));
  return (
    <Page
      title={<bdi>{title}</bdi>}
      actions={
        version > 0 && (
          <Link href={`/problems/${slug}`} className={buttonStyle("secondary")}>
            {t("asLearner")}
          </Link>
        )
      }
    >
      <PageTabs label={title} tabs={tabs} />
      <DraftBar key={slug} state={state} latest={await load(getCheck, slug)} />
      {children}
    </Page>
  );
}
