import type { Metadata } from "next";
import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { requireRound } from "#server/rounds/access.ts";
import { getDescription } from "#server/rounds/description.ts";
import { RoundOverview } from "#ui/rounds/round-overview.tsx";

export async function generateMetadata({ params }: PageProps<"id">): Promise<Metadata> {
  return { title: (await load(requireRound, (await params).id)).title };
}

/** The round itself comes from the layout, which keeps it fresh. */
export default async function RoundPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { languages } = (await pageCaller()).site.judge;
  const names = Object.fromEntries(languages.map(({ id, name }) => [id, name]));
  const description = await load(getDescription, (await params).id);
  return <RoundOverview languageNames={names} description={description} />;
}
