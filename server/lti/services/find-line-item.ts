import { z } from "zod";
import type { LtiLink } from "#prisma/generated/client.ts";
import type { Site } from "../../platform/site/site.ts";
import { serviceUrl, type Course } from "./call-service.ts";
import { readPages } from "./read-pages.ts";
import { LINE_ITEM_SCOPES } from "./scopes.ts";

const PAGE = z.array(z.object({ id: z.string().max(2000), resourceId: z.string().nullish() }));

/**
 * The address of the link's column. A launch tells it, but learners can solve before anyone opens
 * the activity, and then the course's columns are searched for the one that deep linking asked for.
 */
export async function findLineItem(
  site: Site,
  { id, roundId, lineItemUrl, course }: LtiLink & { course: Course },
): Promise<string | undefined> {
  if (lineItemUrl !== null) return lineItemUrl;
  const scope = LINE_ITEM_SCOPES.find((one) => course.gradeScopes.split(" ").includes(one));
  if (!scope || !course.lineItemsUrl) return undefined;

  const url = serviceUrl(course.lineItemsUrl);
  url.searchParams.set("resource_id", roundId);
  const mediaType = "application/vnd.ims.lis.v2.lineitemcontainer+json";
  const taken = await site.db.ltiLink.findMany({ where: { roundId } });
  for await (const items of readPages(site, course, { url, scope, mediaType, page: PAGE })) {
    const found = items.find(
      (item) => item.resourceId === roundId && !taken.some((one) => one.lineItemUrl === item.id),
    );
    if (!found) continue;
    const where = { id, lineItemUrl: null };
    await site.db.ltiLink.updateMany({ where, data: { lineItemUrl: found.id } });
    return found.id;
  }
  return undefined;
}
