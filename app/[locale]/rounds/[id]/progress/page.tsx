import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { progressAddressSchema } from "#core/api/round-progress.ts";
import { getProgress } from "#server/progress/get-progress.ts";
import { ProgressView } from "#ui/progress/progress-view.tsx";

export const generateMetadata = titled("rounds.tabs.progress");

export default async function ProgressPage({
  params,
  searchParams,
}: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const address = progressAddressSchema.parse(await searchParams);
  return <ProgressView roundId={id} initial={await load(getProgress, id, address)} />;
}
