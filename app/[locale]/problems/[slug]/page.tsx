import type { Metadata } from "next";
import { headers } from "next/headers";
import { cache, type ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { commonPart } from "#app/_pages/common-part.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { seemsPhone } from "#core/learning/workspace-page.ts";
import { getWorkspace } from "#server/learning/get-workspace.ts";
import { Workspace } from "#ui/workspace/workspace.tsx";

// This page is kept: see server/assembly/pages/problem-pages.ts before having it read anything else.
const loadWorkspace = cache(
  async (slug: string) => (await commonPart()) ?? load(getWorkspace, slug),
);

export async function generateMetadata({ params }: PageProps<"slug">): Promise<Metadata> {
  return { title: (await loadWorkspace((await params).slug)).problem.title };
}

export default async function WorkspacePage({ params }: PageProps<"slug">): Promise<ReactNode> {
  const { slug } = await params;
  const { problem, hints, account } = await loadWorkspace(slug);
  return (
    <Workspace
      key={slug}
      problem={problem}
      hints={hints}
      account={account}
      seemsPhone={seemsPhone((await headers()).get("user-agent"))}
    />
  );
}
