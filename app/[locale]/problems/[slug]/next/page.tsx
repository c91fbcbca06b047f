import { redirect } from "next/navigation";
import { load } from "#app/_pages/caller.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { slugSchema } from "#core/problems/manifest.ts";
import { findNext } from "#server/course/find-next.ts";

/** Worked out at the click, so that neither a problem's page nor its verdict waits for it. */
export default async function NextPage({ params }: PageProps<"locale" | "slug">): Promise<never> {
  const { locale, slug } = await params;
  const next = slugSchema.safeParse(slug).success ? await load(findNext, slug) : undefined;
  if (!next) redirect(`/${locale}/problems`);
  redirect(
    "slug" in next ? `/${locale}/problems/${next.slug}` : `/${locale}/rounds/${next.roundId}`,
  );
}
