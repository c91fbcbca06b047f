import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../../accounts/access.ts";
import { rememberLocale } from "../../accounts/mail-preferences.ts";
import { openVouchedSession } from "../../accounts/sessions.ts";
import type { Caller } from "../../platform/site/site.ts";
import { getRound } from "../../rounds/get-round.ts";
import { followLaunch } from "../services/follow-launch.ts";
import { linkRound, roundOfActivity } from "./activities.ts";
import type { Launch } from "./claims.ts";
import { enrol, findCourse, noteServices } from "./courses.ts";
import { identifyLaunch } from "./identify.ts";
import { once } from "./once.ts";
import { endOf } from "./tickets.ts";

/** `caller` is the person who has come from the LMS, whoever the browser is signed in as. */
export type Step =
  | { next: "join" }
  | { next: "choose"; caller: Caller }
  | { next: "open"; caller: Caller; roundId: string };

/** Takes a launch as far as it goes without asking anything. It is safe to repeat. */
export async function advance(visitor: Caller, launch: Launch, separate = false): Promise<Step> {
  const { site } = visitor;
  const { activity, role } = launch;
  const course = await findCourse(site.db, launch);
  const roundId = course && activity && (await roundOfActivity(site, course, activity));
  if (!roundId && role !== "instructor") {
    throw new Refusal("forbidden", {
      key: `errors.${activity ? "ltiNotReady" : "ltiOnlyInstructors"}`,
    });
  }
  const user = await identifyLaunch(site, launch, separate);
  if (!user) return { next: "join" };
  const caller = { ...visitor, actor: { id: user.id, name: user.name, role: user.role } };
  if (course) {
    await noteServices(site, course, launch);
    await enrol(site, course, user.id, launch);
  }
  if (!course || !roundId) return { next: "choose", caller };
  await linkRound(site, course.id, roundId, activity);
  const learnerId = role === "learner" ? user.id : undefined;
  await followLaunch(site, { courseId: course.id, roundId, learnerId });
  return { next: "open", caller, roundId };
}

/** Signs the browser in, which ends the launch. */
export function openSessionFor(caller: Caller, launch: Launch, request: Headers): Promise<Headers> {
  const { site } = caller;
  return once(site, endOf(launch), async () => {
    const { id } = requireActor(caller);
    await rememberLocale(site.db, id, caller.locale);
    return (await openVouchedSession(site, id, request)).headers;
  });
}

/** A learner goes to the first problem that lacks full marks, if the round shows them any. */
export async function destinationOf(
  caller: Caller,
  roundId: string,
): Promise<{ title: string; path: string }> {
  const { title, role, problems } = await getRound(caller, roundId);
  const problem = problems.find(({ grade, weight }) => (grade?.score ?? 0) < weight) ?? problems[0];
  const page = role === "learner" && problem ? `problems/${problem.slug}` : `rounds/${roundId}`;
  return { title, path: `/${caller.locale}/${page}` };
}
