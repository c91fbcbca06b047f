/** A course of the LMS is a class. */
import { Refusal } from "#core/messages/refusal.ts";
import type { LtiCourse } from "#prisma/generated/client.ts";
import { changeMembers } from "../../classes/members.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Site } from "../../platform/site/site.ts";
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
export async function enrol(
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
