import { headers } from "next/headers";
import { RENDER_ID_HEADER, type CommonPart } from "#core/learning/workspace-page.ts";
import { currentSite } from "#server/platform/site/site.ts";

/** What to show when the page is rendered to be kept, and for nobody in particular. */
export async function commonPart(): Promise<CommonPart | undefined> {
  const renderId = (await headers()).get(RENDER_ID_HEADER);
  return renderId === null ? undefined : currentSite().commonParts.get(renderId);
}
