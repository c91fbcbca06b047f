/** An LMS's activities are links to the rounds of their course's class. */
import type { LtiCourse, LtiLink, LtiScore } from "#prisma/generated/client.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Site } from "../../platform/site/site.ts";
import { followLink } from "../services/follow-launch.ts";
import type { Launch } from "./claims.ts";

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
