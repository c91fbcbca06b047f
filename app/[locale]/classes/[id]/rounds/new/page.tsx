import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { requireMember } from "#server/classes/access.ts";
import { getRoundChoices } from "#server/rounds/get-round-choices.ts";
import { NewRound } from "#ui/rounds/new-round.tsx";

export const generateMetadata = titled("rounds.new.title");

export default async function NewRoundPage(props: PageProps<"locale" | "id">): Promise<ReactNode> {
  const { locale, id } = await props.params;
  if ((await load(requireMember, id)).archivedAt) redirect(`/${locale}/classes/${id}/rounds`);
  const kind = (await props.searchParams).kind === "contest" ? "contest" : "assignment";
  return <NewRound key={kind} classId={id} kind={kind} choices={await load(getRoundChoices, id)} />;
}
