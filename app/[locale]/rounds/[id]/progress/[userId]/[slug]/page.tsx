import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { pageNumberSchema } from "#core/api/numbered-page.ts";
import { getTimeline } from "#server/progress/get-timeline.ts";
import { TimelineView } from "#ui/progress/timeline.tsx";

export const generateMetadata = titled("progress.timeline.title");

export default async function TimelinePage({
  params,
  searchParams,
}: PageProps<"id" | "userId" | "slug">): Promise<ReactNode> {
  const cell = await params;
  const page = pageNumberSchema.parse((await searchParams).page);
  return (
    <TimelineView
      roundId={cell.id}
      userId={cell.userId}
      initial={await load(getTimeline, cell, page)}
    />
  );
}
