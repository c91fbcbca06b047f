import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { pageNumberSchema } from "#core/api/numbered-page.ts";
import { MISTAKE_LIMITS } from "#core/mistakes/limits.ts";
import { listMistakes } from "#server/mistakes/list-mistakes.ts";
import { requireRound, slugsOf } from "#server/rounds/access.ts";
import { MistakeList } from "#ui/mistakes/mistake-list.tsx";

export const generateMetadata = titled("rounds.tabs.mistakes");

export default async function MistakesPage(props: PageProps<"id">): Promise<ReactNode> {
  const round = await load(requireRound, (await props.params).id);
  const address = await props.searchParams;
  const query = {
    problem: slugsOf(round).find((slug) => slug === address.problem),
    page: pageNumberSchema.parse(address.page),
    limit: MISTAKE_LIMITS.groupsAPage,
  };
  const initial = await load(listMistakes, round.id, query);
  return <MistakeList query={query} initial={initial} />;
}
