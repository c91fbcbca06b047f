import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { listAddressSchema } from "#core/api/numbered-page.ts";
import { getClass } from "#server/classes/list-classes.ts";
import { getMembersPage } from "#server/classes/list-members.ts";
import { getRosterSync } from "#server/lti/services/roster-status.ts";
import { Members } from "#ui/classes/members.tsx";
import { RosterSyncCard } from "#ui/lms/roster-sync.tsx";

export const generateMetadata = titled("classes.tabs.members");

export default async function MembersPage({
  params,
  searchParams,
}: PageProps<"id">): Promise<ReactNode> {
  const { id } = await params;
  const summary = await load(getClass, id);
  const sync = await load(getRosterSync, id);
  return (
    <>
      {sync.lms && (
        <RosterSyncCard
          classId={id}
          initial={sync}
          maySync={summary.role === "instructor" && !summary.archived}
        />
      )}
      <Members
        summary={summary}
        members={await load(getMembersPage, id, listAddressSchema.parse(await searchParams))}
      />
    </>
  );
}
