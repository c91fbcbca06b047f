import { z } from "zod";
import type { Site } from "../../platform/site/site.ts";
import type { LmsPerson } from "../accounts.ts";
import { courseRoleOf, isTestUser } from "../roles.ts";
import { lmsFailure } from "./answers.ts";
import { serviceUrl, type Course } from "./call-service.ts";
import { readPages } from "./read-pages.ts";
import { ROSTER_SCOPE } from "./scopes.ts";

/** Without it Moodle sends all at once, which may pass the limit on an answer's size. */
const PAGE_SIZE = 200;
const MAX_LISTED = 5000;

/** Moodle's are numbers in some versions. */
const ID = z.union([z.string().min(1).max(255), z.int()]).transform(String);
const TEXT = z.string().nullish();
const PAGE = z.object({
  context: z.object({ id: ID }),
  members: z.array(
    z.object({
      user_id: ID,
      roles: z.array(z.string()),
      status: TEXT,
      name: TEXT,
      given_name: TEXT,
      family_name: TEXT,
      email: TEXT,
    }),
  ),
});

/** The course's active learners. It throws rather than give a part of them. */
export async function readRoster(
  site: Site,
  course: Course,
  address: string,
): Promise<LmsPerson[]> {
  const url = serviceUrl(address);
  url.searchParams.set("limit", String(PAGE_SIZE));
  const mediaType = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json";
  const listed = [];
  const pages = readPages(site, course, { url, scope: ROSTER_SCOPE, mediaType, page: PAGE });
  for await (const { context, members } of pages) {
    if (context.id !== course.contextId) throw lmsFailure("otherCourse");
    if (listed.length + members.length > MAX_LISTED) {
      throw lmsFailure("tooManyListed", { limit: MAX_LISTED });
    }
    listed.push(...members);
  }
  // A course has at least its teacher.
  if (listed.length === 0) throw lmsFailure("emptyRoster");
  return listed
    .filter(({ status }) => (status ?? "Active") === "Active")
    .filter(({ roles }) => courseRoleOf(roles) === "learner" && !isTestUser(roles))
    .map(({ user_id: subject, name, given_name: given, family_name: family, email }) => {
      return { subject, name: name ?? [given, family].join(" "), email };
    });
}
