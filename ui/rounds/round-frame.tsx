"use client";

import { useTranslations } from "next-intl";
import { createContext, use, type ReactNode } from "react";
import type { Round } from "#core/api/rounds.ts";
import { PageTabs } from "../controls/page-tabs.tsx";
import { Page } from "../controls/page.tsx";
import { Link } from "../i18n/link.tsx";
import { Countdown } from "./countdown.tsx";
import { useLiveRound } from "./use-live-round.ts";

interface LiveRound {
  round: Round;
  refresh: () => Promise<unknown>;
}

const RoundContext = createContext<LiveRound | undefined>(undefined);

export function useRound(): LiveRound {
  const live = use(RoundContext);
  if (!live) throw new Error("A round's pages belong inside its frame.");
  return live;
}

/** The heading and tabs of a round's pages. It keeps the round fresh for them all. */
export function RoundFrame(props: { initial: Round; children: ReactNode }): ReactNode {
  const t = useTranslations("rounds");
  const { data: round = props.initial, mutate } = useLiveRound(props.initial.id, props.initial);
  const { id, kind, role, title } = round;
  const pages = [
    ...(kind === "contest" ? (["standings"] as const) : []),
    ...(role === "learner" ? [] : (["progress", "mistakes", "grades", "similarity"] as const)),
    ...(role === "instructor" && !round.archived ? (["settings"] as const) : []),
  ];
  const tabs = [
    { href: `/rounds/${id}`, label: t("tabs.overview") },
    ...pages.map((page) => ({ href: `/rounds/${id}/${page}`, label: t(`tabs.${page}`) })),
  ];
  return (
    <Page
      title={<bdi>{title}</bdi>}
      lead={
        <>
          {t(`kinds.${kind}`)} ·{" "}
          <Link href={`/classes/${round.classId}/rounds`} className="link">
            <bdi>{round.className}</bdi>
          </Link>
        </>
      }
      actions={<Countdown times={round} />}
    >
      {tabs.length > 1 && <PageTabs label={title} tabs={tabs} />}
      <RoundContext value={{ round, refresh: () => mutate() }}>{props.children}</RoundContext>
    </Page>
  );
}
