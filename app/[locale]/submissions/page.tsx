import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { pageQuerySchema } from "#core/api/common.ts";
import { listProblems } from "#server/problems/list-problems.ts";
import { listSubmissions } from "#server/submissions/list-submissions.ts";
import { History } from "#ui/submissions/history.tsx";

export const generateMetadata = titled("submissions.title");

export default async function SubmissionsPage(): Promise<ReactNode> {
  return (
    <History
      firstPage={await load(listSubmissions, pageQuerySchema.parse({}))}
      titles={new Map((await load(listProblems, {})).map(({ slug, title }) => [slug, title]))}
    />
  );
}
