import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { requireMember } from "#server/classes/access.ts";
import { listRounds } from "#server/rounds/get-round.ts";
import { RoundList } from "#ui/rounds/round-list.tsx";

export const generateMetadata = titled("rounds.title");

export default async function ClassRoundsPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const { role, archivedAt } = await load(requireMember, id);
  return (
    <RoundList
      classId={id}
      rounds={await load(listRounds, id)}
      maySet={role === "instructor" && !archivedAt}
    />
  );
}
