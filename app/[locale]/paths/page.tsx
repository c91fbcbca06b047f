import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getPathChoices } from "#server/course/paths/get-path-choices.ts";
import { listPaths } from "#server/course/paths/list-paths.ts";
import { PathList } from "#ui/course/path-list.tsx";

export const generateMetadata = titled("course.paths.title");

export default async function PathsPage(): Promise<ReactNode> {
  return <PathList paths={await load(listPaths)} choices={await load(getPathChoices)} />;
}
