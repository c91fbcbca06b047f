/** A course of the LMS is a class, and its activities are links to that class's rounds. */
import { Refusal } from "#core/messages/refusal.ts";
import type { LtiCourse, LtiLink, LtiScore } from "#prisma/generated/client.ts";
import { changeMembers } from "../../classes/members.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Site } from "../../platform/site/site.ts";
import { followLink } from "../services/follow-launch.ts";
import type { Launch } from "./claims.ts";

type CourseKey = Pick<LtiCourse, "platformId" | "deploymentId" | "contextId">;

function keyOf({ platformId, deploymentId, course }: Launch): CourseKey {
  return { platformId, deploymentId, contextId: course.contextId };
}

export function findCourse(db: Transaction, launch: Launch): Promise<LtiCourse | null> {
  return db.ltiCourse.findUnique({ where: { platformId_deploymentId_contextId: keyOf(launch) } });
}

/** The caller must have seen to it that the person teaches the class. */
export async function linkCourse(
  tx: Transaction,
  launch: Launch,
  classId: string,
): Promise<LtiCourse> {
  const key = keyOf(launch);
  const [found, other] = await tx.ltiCourse.findMany({ where: { OR: [key, { classId }] } });
  if (!found) return tx.ltiCourse.create({ data: { ...key, classId, ...launch.services } });
  if (!other && found.id === (await findCourse(tx, launch))?.id && found.classId === classId) {
    return found;
  }
  throw new Refusal("conflict", { key: "errors.ltiOtherClass" });
}

/** A deep linking request names fewer services than an activity's launch, so none is forgotten. */
export async function noteServices(site: Site, course: LtiCourse, launch: Launch): Promise<void> {
  const stored: Record<string, unknown> = course;
  const given: [string, string | undefined][] = Object.entries(launch.services);
  if (given.every(([name, value]) => value === undefined || value === stored[name])) return;
  await site.db.ltiCourse.updateMany({ where: { id: course.id }, data: launch.services });
}

/** A class keeps its last instructor, who may only be looking at the course as a learner. */
export async function seat(
  site: Site,
  { classId }: LtiCourse,
  userId: string,
  { role, issuer }: Launch,
): Promise<void> {
  const key = { classId, userId };
  const stored = await site.db.membership.findUnique({ where: { classId_userId: key } });
  if (stored?.role === role) return;
  await changeMembers(site, classId, async (tx) => {
    const others = { classId, role: "instructor", userId: { not: userId } } as const;
    if (role !== "instructor" && (await tx.membership.count({ where: others })) === 0) return;
    await tx.membership.upsert({
      where: { classId_userId: key },
      create: { ...key, role },
      update: { role },
    });
    // So that a roster which is being read, and lacks them, doesn't take them out again.
    await tx.ltiIdentity.updateMany({
      where: { issuer, userId },
      data: { launchedAt: new Date() },
    });
  });
}

/** The round of this course that the activity opens. Any instructor can edit what it names. */
export async function roundOfActivity(
  { db }: Site,
  { id: courseId, classId }: LtiCourse,
  { id, namedRoundId }: NonNullable<Launch["activity"]>,
): Promise<string | undefined> {
  const own = await db.ltiLink.findFirst({ where: { courseId, resourceLinkId: id } });
  if (own && own.namedRoundId === (namedRoundId ?? null)) return own.roundId;
  if (namedRoundId === undefined) return own?.roundId;
  if ((await db.round.count({ where: { id: namedRoundId, classId } })) > 0) return namedRoundId;
  return (await db.ltiLink.findFirst({ where: { courseId, namedRoundId } }))?.roundId;
}

/** With no activity, the link waits for the one that the LMS is about to make. */
export async function linkRound(
  site: Site,
  courseId: string,
  roundId: string,
  activity: Launch["activity"],
): Promise<void> {
  const { db } = site;
  const wanted = {
    courseId,
    roundId,
    resourceLinkId: activity?.id ?? null,
    namedRoundId: activity ? (activity.namedRoundId ?? null) : roundId,
    lineItemUrl: activity?.lineItemUrl ?? null,
  } satisfies Partial<LtiLink>;
  if ((await db.ltiLink.count({ where: wanted })) > 0) return;
  const tasks = await db.$transaction(async (tx) => {
    const { resourceLinkId, namedRoundId } = wanted;
    const own = activity && (await tx.ltiLink.findFirst({ where: { courseId, resourceLinkId } }));
    const leftovers = own && own.roundId !== roundId ? await unlink(tx, own) : [];
    const link =
      own?.roundId === roundId
        ? own
        : await tx.ltiLink.findFirst({
            where: { courseId, roundId, namedRoundId, resourceLinkId: null },
          });
    const saved = await (link
      ? tx.ltiLink.update({ where: { id: link.id }, data: wanted })
      : tx.ltiLink.create({ data: wanted }));
    if (leftovers.length === 0 || own?.lineItemUrl !== saved.lineItemUrl) {
      return followLink(site, tx, saved, link);
    }
    // The column holds another round's grades, so each is replaced or cleared.
    await tx.ltiScore.deleteMany({ where: { linkId: saved.id } });
    await tx.ltiScore.createMany({
      data: leftovers.map((score) => ({ ...score, linkId: saved.id, confirmed: false })),
    });
    return followLink(site, tx, saved, null);
  });
  site.tasks.start(...tasks);
}

/** Gives those who were sent a grade by the link. */
async function unlink(
  tx: Transaction,
  { id }: LtiLink,
): Promise<Pick<LtiScore, "userId" | "sentAt">[]> {
  const sent = await tx.ltiScore.findMany({
    where: { linkId: id, sentAt: { not: null } },
    select: { userId: true, sentAt: true },
  });
  await tx.ltiLink.delete({ where: { id } });
  return sent;
}
