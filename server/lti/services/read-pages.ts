import type { z } from "zod";
import type { Site } from "../../platform/site/site.ts";
import { lmsFailure, readAnswer } from "./answers.ts";
import { callService, serviceUrl, type Course } from "./call-service.ts";

/** Canvas's hold 50, so this is twice what the largest class needs. */
const MAX_PAGES = 100;

interface Listing<Page> {
  url: URL;
  scope: string;
  mediaType: string;
  page: z.ZodType<Page>;
}

/** Throws unless it comes to the last page. */
export async function* readPages<Page>(
  site: Site,
  course: Course,
  { url: first, scope, mediaType, page }: Listing<Page>,
): AsyncGenerator<Page> {
  const seen = new Set<string>();
  let url: URL | undefined = first;
  while (url) {
    if (url.origin !== first.origin) throw lmsFailure("otherHost", { host: url.host });
    if (seen.has(url.href) || seen.size === MAX_PAGES) {
      throw lmsFailure("endlessPages", { limit: MAX_PAGES });
    }
    seen.add(url.href);
    const response = await callService(site, course, url, {
      scope,
      headers: { accept: mediaType },
    });
    yield await readAnswer(response, page);
    const next = nextLink(response.headers.get("link") ?? "");
    url = next === undefined ? undefined : serviceUrl(next, url);
  }
}

/** Of a `Link` header, which may also name the first, the last and the current page. */
export function nextLink(header: string): string | undefined {
  for (const [, address, parameters = ""] of header.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? [];
    if ((quoted ?? bare ?? "").toLowerCase().split(" ").includes("next")) return address;
  }
  return undefined;
}
