import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { knowsOnlyRanges } from "#core/problems/constraints.ts";
import { MAX_TESTS } from "#core/problems/problem.ts";
import { authoringLanguages, getDefinition } from "#server/authoring/draft/definition.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { listTests } from "#server/authoring/tests/list-tests.ts";
import { TestList } from "#ui/authoring/tests/test-list.tsx";
import { TestFilesEditor } from "#ui/kinds/unit/test-files-editor.tsx";

const PAGE_SIZE = 100;

export const generateMetadata = titled("teach.tabs.tests");

export default async function TestsPage({
  params,
  searchParams,
}: PageProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  const state = await load(getDraftState, slug);
  const saved = await load(getDefinition, slug);
  if (kindOf(state).findsTests) {
    const { rows } = await load(listTests, slug, { limit: MAX_TESTS });
    const languages = authoringLanguages(await pageCaller(), state.kind);
    return (
      <TestFilesEditor key={slug} state={state} saved={saved} languages={languages} rows={rows} />
    );
  }
  const pageCount = Math.ceil((state.testCounts.visible + state.testCounts.hidden) / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.trunc(Number((await searchParams).page)) || 1, pageCount));
  const { rows } = await load(listTests, slug, {
    cursor: String((page - 1) * PAGE_SIZE),
    limit: PAGE_SIZE,
  });
  const { definition } = saved;
  const canGenerate = !kindOf(state).needsGenerator || definition.generator !== undefined;
  return (
    <TestList
      state={state}
      manifest={definition.manifest}
      generation={canGenerate ? { onlyRanges: knowsOnlyRanges(definition) } : undefined}
      rows={rows}
      page={page}
      pageCount={pageCount}
    />
  );
}
