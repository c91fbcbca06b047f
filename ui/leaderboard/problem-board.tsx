"use client";

import { Timer, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import type { Fastest, Solvers } from "#core/api/standings.ts";
import { PagedList } from "../api/paged-list.tsx";
import { useStored } from "../browser/use-stored.ts";
import { Loading } from "../controls/notice.tsx";
import { Card, EmptyState } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { ChipTabs } from "../controls/tabs.tsx";
import { Time } from "../i18n/time.tsx";
import { BoardTable, REFRESH_MS } from "./board-table.tsx";

interface ProblemBoardProps {
  slug: string;
  languages: { id: string; name: string }[];
  solvers: Solvers;
}

export function ProblemBoard({ slug, languages, solvers }: ProblemBoardProps): ReactNode {
  const t = useTranslations("leaderboard");
  const tabs = languages.map(({ id, name }) => ({
    id,
    label: <bdi>{name}</bdi>,
    content: <FastestIn slug={slug} language={id} />,
  }));
  const lastUsed = useStored("language");
  const [chosen, choose] = useState<string>();
  const selected = (tabs.find(({ id }) => id === (chosen ?? lastUsed)) ?? tabs[0])?.id;
  return (
    <>
      <Section title={t("fastest")} lead={t("fastestLead")}>
        <Card className="p-2">
          <ChipTabs label={t("fastest")} tabs={tabs} selected={selected} onSelect={choose} />
        </Card>
      </Section>
      <Section title={t("firstSolvers")}>
        <FirstSolvers slug={slug} solvers={solvers} />
      </Section>
    </>
  );
}

function FirstSolvers({ slug, solvers }: Omit<ProblemBoardProps, "languages">): ReactNode {
  const t = useTranslations("leaderboard");
  return (
    <Card>
      <PagedList<Solvers["rows"][number], Solvers>
        path={`/api/v1/problems/${slug}/solvers`}
        firstPage={solvers}
        refreshMs={REFRESH_MS}
        empty={<EmptyState icon={Trophy}>{t("unsolved")}</EmptyState>}
      >
        {(rows, { own }) => (
          <BoardTable
            label={t("firstSolvers")}
            rows={rows}
            own={own}
            headings={[t("solvedAt")]}
            cells={({ solvedAt }) => (
              <td className="text-muted whitespace-nowrap">
                <Time at={solvedAt} />
              </td>
            )}
          />
        )}
      </PagedList>
    </Card>
  );
}

function FastestIn({ slug, language }: { slug: string; language: string }): ReactNode {
  const t = useTranslations("leaderboard");
  return (
    <PagedList<Fastest["rows"][number], Fastest>
      path={`/api/v1/problems/${slug}/fastest?language=${language}&limit=10`}
      refreshMs={REFRESH_MS}
    >
      {(rows, { own, measuring }) => (
        <>
          {rows.length > 0 && (
            <BoardTable
              label={t("fastest")}
              rows={rows}
              own={own}
              headings={[t("againstReference")]}
              cells={({ ratio }) => <td className="font-semibold">{t("ratio", { ratio })}</td>}
            />
          )}
          {measuring > 0 && <Loading>{t("measuring", { count: measuring })}</Loading>}
          {rows.length + measuring === 0 && <EmptyState icon={Timer}>{t("untimed")}</EmptyState>}
        </>
      )}
    </PagedList>
  );
}
