import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { pageQuerySchema } from "#core/api/common.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import {
  authoringEnvironments,
  authoringLanguages,
  getDefinition,
} from "#server/authoring/draft/definition.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { listTests } from "#server/authoring/tests/list-tests.ts";
import { ProblemEditor } from "#ui/authoring/editor/problem-editor.tsx";

export const generateMetadata = titled("teach.tabs.edit");

export default async function EditPage({ params }: PageProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  const { rows } = await load(listTests, slug, pageQuerySchema.parse({}));
  const saved = await load(getDefinition, slug);
  const { kind } = await load(getDraftState, slug);
  const { findsTests, settings, exampleWeight = 0 } = kindOf({ kind });
  // Tests that are code explain themselves.
  const explained = findsTests ? [] : rows;
  return (
    <ProblemEditor
      key={slug}
      slug={slug}
      kind={kind}
      saved={saved}
      languages={authoringLanguages(await pageCaller(), kind)}
      // Only a kind that problem.yaml can ask for takes one.
      environments={settings ? authoringEnvironments(await pageCaller()) : []}
      usualExampleWeight={exampleWeight}
      hasTests={rows.length > 0}
      examples={explained
        .filter(({ visibility }) => visibility === "visible")
        .map(({ name }) => name)}
    />
  );
}
