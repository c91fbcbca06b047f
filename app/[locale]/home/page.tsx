import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getHome } from "#server/course/get-home.ts";
import { HomeView } from "#ui/course/home.tsx";

export const generateMetadata = titled("course.home.title");

/** Visitors, and newcomers for whom it would be empty, begin at the problems. */
export default async function HomePage(): Promise<ReactNode> {
  const { actor, locale } = await pageCaller();
  const home = actor && (await load(getHome));
  if (!home || (!home.isInClass && home.recent.length === 0 && home.unread.count === 0)) {
    redirect(`/${locale}/problems`);
  }
  return <HomeView {...home} />;
}
