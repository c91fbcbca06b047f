/** An instructor says what an activity opens. The first choice in a course makes it a class. */
import type { RoundSettings } from "#core/api/rounds.ts";
import { requireActor } from "../../accounts/access.ts";
import { newToken } from "../../accounts/secret-token.ts";
import type { Caller } from "../../platform/site/site.ts";
import { requireRound } from "../../rounds/access.ts";
import { createRound } from "../../rounds/change-round.ts";
import { checkSettings } from "../../rounds/check-settings.ts";
import { signAsTool } from "../keys.ts";
import { requirePublicUrl } from "../public-url.ts";
import { watchRoster } from "../services/follow-launch.ts";
import { linkRound } from "./activities.ts";
import { CLAIM, DEEP_LINKING_CLAIM, ROUND_PARAMETER, type Launch } from "./claims.ts";
import { findCourse, linkCourse } from "./courses.ts";
import { once } from "./once.ts";
import { endOf } from "./tickets.ts";

/** Moodle can't save an activity out of more, and every LMS rescales scores. */
const SCORE_MAXIMUM = 100;

type Chosen = { id: string; title: string };

export function chooseRound(caller: Caller, launch: Launch, roundId: string): Promise<Chosen> {
  return choosing(caller, launch, () => link(caller, launch, roundId));
}

export function makeRound(
  caller: Caller,
  launch: Launch,
  settings: RoundSettings,
): Promise<Chosen> {
  return choosing(caller, launch, async () => {
    // First, so that a slip in the form makes no class.
    await checkSettings(caller, settings);
    const { id } = await createRound(caller, await classOfCourse(caller, launch), settings);
    return link(caller, launch, id);
  });
}

/** The signed answer to a deep linking request, which the browser takes to the platform. */
export async function deepLinkTo(
  { site }: Caller,
  launch: Launch,
  { id, title }: Chosen,
): Promise<string> {
  const platform = await site.db.ltiPlatform.findUniqueOrThrow({
    where: { id: launch.platformId },
  });
  const item = {
    type: "ltiResourceLink",
    title,
    url: `${requirePublicUrl(site)}/lti/launch`,
    custom: { [ROUND_PARAMETER]: id },
    lineItem: { scoreMaximum: SCORE_MAXIMUM, label: title, resourceId: id },
    window: { targetName: "_blank" },
  };
  return signAsTool(site.db, {
    iss: platform.clientId,
    aud: platform.issuer,
    nonce: newToken(),
    [`${CLAIM}message_type`]: "LtiDeepLinkingResponse",
    [`${CLAIM}version`]: "1.3.0",
    [`${CLAIM}deployment_id`]: launch.deploymentId,
    [`${DEEP_LINKING_CLAIM}content_items`]: [item],
    [`${DEEP_LINKING_CLAIM}data`]: launch.deepLinking?.data,
  });
}

/** An activity's launch goes on after the choice, to sign the instructor in. */
export function choosing<Result>(
  { site }: Caller,
  launch: Launch,
  work: () => Promise<Result>,
): Promise<Result> {
  return once(site, launch.activity ? `${launch.nonce} chose` : endOf(launch), work);
}

export async function link(caller: Caller, launch: Launch, roundId: string): Promise<Chosen> {
  const { site } = caller;
  const { id, title, classId } = await requireRound(caller, roundId, "instructor");
  const course = await site.db.$transaction((tx) => linkCourse(tx, launch, classId));
  await linkRound(site, course.id, id, launch.activity);
  await watchRoster(site, course.id);
  return { id, title };
}

/** A new one has no code to join by, as the LMS says who is in it. */
function classOfCourse(caller: Caller, launch: Launch): Promise<string> {
  const members = { create: { userId: requireActor(caller).id, role: "instructor" as const } };
  return caller.site.db.$transaction(async (tx) => {
    const course = await findCourse(tx, launch);
    if (course) return course.classId;
    const { id } = await tx.class.create({ data: { name: launch.course.title, members } });
    return (await linkCourse(tx, launch, id)).classId;
  });
}
