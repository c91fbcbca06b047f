import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { inboxQuerySchema } from "#core/api/comments.ts";
import { listInbox } from "#server/comments/list-inbox.ts";
import { staffedClasses } from "#server/comments/scopes.ts";
import { Inbox } from "#ui/comments/inbox.tsx";

export const generateMetadata = titled("comments.inbox.title");

export default async function InboxPage({ searchParams }: PageProps): Promise<ReactNode> {
  const isStaff = (await load(staffedClasses)).length > 0;
  const { show = isStaff ? "waiting" : "all" } = await searchParams;
  const query = inboxQuerySchema.safeParse({ show }).data ?? inboxQuerySchema.parse({});
  return <Inbox show={query.show} firstPage={await load(listInbox, query)} isStaff={isStaff} />;
}
