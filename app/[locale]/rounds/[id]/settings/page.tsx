import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { requireRound } from "#server/rounds/access.ts";
import { getRoundChoices } from "#server/rounds/get-round-choices.ts";
import { RoundSettingsView } from "#ui/rounds/round-settings.tsx";

export const generateMetadata = titled("rounds.tabs.settings");

/** The round itself comes from the layout, which keeps it fresh. */
export default async function RoundSettingsPage({
  params,
}: PageProps<"locale" | "id">): Promise<ReactNode> {
  const { locale, id } = await params;
  const { classId, archivedAt } = await load(requireRound, id);
  if (archivedAt) redirect(`/${locale}/classes/${classId}/rounds`);
  return <RoundSettingsView choices={await load(getRoundChoices, classId)} />;
}
