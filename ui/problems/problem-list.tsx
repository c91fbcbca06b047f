"use client";

import { SearchX } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { CataloguePage } from "#core/problems/catalogue-page.ts";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { PathsLink } from "../course/paths-link.tsx";
import { ListControls } from "../lists/list-controls.tsx";
import { Pager } from "../lists/pager.tsx";
import { useListAddress } from "../lists/use-list-address.ts";
import { FilterSelect } from "./filters.tsx";
import { ProblemGroup } from "./problem-group.tsx";

export function ProblemList({ groups, place, options }: CataloguePage): ReactNode {
  const t = useTranslations("problems");
  const address = useListAddress();
  return (
    <Page title={t("title")} lead={t("lead")} actions={<PathsLink />}>
      <ListControls address={address} label={t("search")}>
        {(["tag", "difficulty", "status"] as const).map((name) => (
          <FilterSelect key={name} name={name} values={options[name]} address={address} />
        ))}
      </ListControls>
      {groups.map((group) => (
        <ProblemGroup key={group.path?.name ?? ""} {...group} />
      ))}
      {groups.length === 0 && (
        <Card>
          <EmptyState icon={SearchX}>{t("noMatch")}</EmptyState>
        </Card>
      )}
      <Pager place={place} label={t("title")} />
    </Page>
  );
}
