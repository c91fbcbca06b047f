import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { kindOf, WRITABLE_KINDS } from "#core/kinds/kinds.ts";
import { listBatches } from "#server/authoring/batches/batches.ts";
import { authoringLanguages } from "#server/authoring/draft/definition.ts";
import { listEditable } from "#server/authoring/list-editable.ts";
import { EditableProblems } from "#ui/authoring/editable-problems.tsx";

const PAGE_SIZE = 100;

export const generateMetadata = titled("authoring.list.title");

export default async function TeachPage({ searchParams }: PageProps): Promise<ReactNode> {
  const archived = (await searchParams).archived === "true";
  const firstPage = await load(listEditable, { limit: PAGE_SIZE, archived });
  const caller = await pageCaller();
  const kinds = WRITABLE_KINDS.map((kind) => ({
    kind,
    languages: authoringLanguages(caller, kind),
    needsSignature: !kindOf({ kind }).firstTask,
  }));
  return (
    <EditableProblems
      archived={archived}
      firstPage={firstPage}
      pageSize={PAGE_SIZE}
      batches={await load(listBatches)}
      kinds={kinds}
    />
  );
}
