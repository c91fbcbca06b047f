"use client";

import { ArrowRight, CalendarCheck, Check } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { DueRound, Home, RecentProblem } from "#core/api/course.ts";
import { buttonStyle } from "../controls/button.tsx";
import { Badge } from "../controls/notice.tsx";
import { Card, EmptyState, Page } from "../controls/page.tsx";
import { Section } from "../controls/section.tsx";
import { Link } from "../i18n/link.tsx";
import { Time } from "../i18n/time.tsx";
import { RoundRow } from "../rounds/round-list.tsx";

export function HomeView({ open, upcoming, unread, recent }: Home): ReactNode {
  const t = useTranslations("course.home");
  return (
    <Page title={t("title")}>
      <div className="grid items-start gap-6 lg:grid-cols-[1fr_20rem]">
        <div className="grid min-w-0 gap-6">
          <Section title={t("due")}>
            {open.length > 0 ? (
              <Rounds rounds={open} />
            ) : (
              <Card>
                <EmptyState icon={CalendarCheck}>{t("nothingDue")}</EmptyState>
              </Card>
            )}
          </Section>
          {upcoming.length > 0 && (
            <Section title={t("upcoming")}>
              <Rounds rounds={upcoming} />
            </Section>
          )}
        </div>
        <div className="grid min-w-0 gap-6">
          {unread.count > 0 && <Unread {...unread} />}
          <LeftOff problems={recent} />
        </div>
      </div>
    </Page>
  );
}

function Rounds({ rounds }: { rounds: DueRound[] }): ReactNode {
  return (
    <Card>
      <ul className="divide-y">
        {rounds.map((round) => (
          <RoundRow key={round.id} round={round} />
        ))}
      </ul>
    </Card>
  );
}

function Unread({ count, rows }: Home["unread"]): ReactNode {
  const t = useTranslations("course.home");
  const all = count > rows.length && (
    <Link href="/inbox" className="link text-sm">
      {t("allUnread")}
    </Link>
  );
  return (
    <Section title={t("unread")} aside={all}>
      <Card className="overflow-hidden">
        <ul className="divide-y">
          {rows.map(({ id, problemTitle, last }) => (
            <li key={id}>
              <Link
                href={`/inbox/${id}`}
                className="hover:bg-sunken block px-4 py-3 text-sm wrap-anywhere -outline-offset-2"
              >
                <bdi className="font-medium">{problemTitle}</bdi>
                <span className="text-muted mt-0.5 line-clamp-2">
                  {last.author && (
                    <>
                      <bdi>{last.author}</bdi>
                      {": "}
                    </>
                  )}
                  <bdi>{last.excerpt}</bdi>
                </span>
              </Link>
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}

function LeftOff({ problems }: { problems: RecentProblem[] }): ReactNode {
  const t = useTranslations("course.home");
  const [latest] = problems;
  const onward = !latest
    ? { href: "/problems", label: t("pick") }
    : latest.solved
      ? { href: `/problems/${latest.slug}/next`, label: t("next") }
      : { href: `/problems/${latest.slug}`, label: t("continue") };
  return (
    <Section title={t("leftOff")}>
      <Card className="grid gap-3 p-4 text-sm">
        {!latest && <p className="text-muted">{t("nothingBegun")}</p>}
        {problems.map(({ slug, title, at, solved }) => (
          <div key={slug} className="flex items-center justify-between gap-3">
            <div className="min-w-0">
              <Link href={`/problems/${slug}`} className="hover:link font-medium wrap-anywhere">
                <bdi>{title}</bdi>
              </Link>
              <p className="text-muted text-xs">
                <Time at={at} />
              </p>
            </div>
            {solved && (
              <Badge tone="good">
                <Check className="me-1 inline size-3" />
                {t("solved")}
              </Badge>
            )}
          </div>
        ))}
        <Link href={onward.href} className={buttonStyle("primary")}>
          {onward.label}
          <ArrowRight className="size-4 rtl:-scale-x-100" />
        </Link>
      </Card>
    </Section>
  );
}
