import type { LtiCourse, LtiPlatform } from "#prisma/generated/client.ts";
import { fetchOutside } from "../../platform/services/outbound.ts";
import type { Site } from "../../platform/site/site.ts";
import { accessToken, USER_AGENT } from "./access-tokens.ts";
import { lmsFailure } from "./answers.ts";

export type Course = LtiCourse & { platform: LtiPlatform };

interface Call {
  scope: string;
  headers: Record<string, string>;
  /** Makes it a POST. */
  body?: string;
}

/** Gives an answer of any status. If the LMS has forgotten the token, it is asked with a new one. */
export async function callService(
  site: Site,
  course: Course,
  url: URL,
  { scope, headers, body }: Call,
): Promise<Response> {
  if (!originsOf(course).includes(url.origin)) throw lmsFailure("otherHost", { host: url.host });
  const ask = (token: string): Promise<Response> =>
    fetchOutside(url, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...USER_AGENT, ...headers, authorization: `Bearer ${token}` },
      body,
    });
  const token = await accessToken(site, course.platform, scope);
  const response = await ask(token);
  if (response.status !== 401) return response;
  return ask(await accessToken(site, course.platform, scope, token));
}

export function serviceUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (!url || !/^https?:$/.test(url.protocol)) throw lmsFailure("badAddress");
  return url;
}

/** Hosted Canvas serves a course from the school's own host, which only a signed launch names. */
function originsOf({ platform, rosterUrl, lineItemsUrl }: Course): string[] {
  return [platform.issuer, platform.tokenUrl, rosterUrl, lineItemsUrl].flatMap(
    (address) => URL.parse(address ?? "")?.origin ?? [],
  );
}
