/** An LMS copies activities with their courses, and each copy still names the original's round. */
import { roundSettingsSchema } from "#core/api/rounds.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { addDays, clockTime } from "#core/rounds/calendar.ts";
import type { Round } from "#prisma/generated/client.ts";
import { requireActor } from "../../accounts/access.ts";
import { copyClass } from "../../course/copy-class.ts";
import { DAY_MS } from "../../platform/process/durations.ts";
import type { Caller } from "../../platform/site/site.ts";
import { createRound } from "../../rounds/change-round.ts";
import { getRound } from "../../rounds/get-round.ts";
import { choosing, link } from "./choose.ts";
import type { Launch } from "./claims.ts";
import { findCourse, linkCourse } from "./courses.ts";

/**
 * The latest round that the activity has opened in any course, if the caller teaches it. An
 * activity can be edited to name any round, so naming one gives no right to it.
 */
export async function findOriginal(
  caller: Caller,
  { activity }: Launch,
): Promise<(Round & { class: { name: string } }) | null> {
  const named = activity?.namedRoundId;
  if (named === undefined) return null;
  const taught = { some: { userId: requireActor(caller).id, role: "instructor" as const } };
  return caller.site.db.round.findFirst({
    where: {
      class: { members: taught },
      OR: [{ id: named }, { ltiLinks: { some: { namedRoundId: named } } }],
    },
    orderBy: { id: "desc" },
    include: { class: { select: { name: true } } },
  });
}

/** A course that has no class gets a copy of the original's, and one that has, of that round alone. */
export function copyOriginal(caller: Caller, launch: Launch, firstDay: string): Promise<void> {
  return choosing(caller, launch, async () => {
    const original = await findOriginal(caller, launch);
    if (!original) throw new Refusal("forbidden", { key: "errors.ltiNotYoursToCopy" });
    const wasOn = clockTime(original.startsAt, original.timeZone).slice(0, 10);
    const days = (Date.parse(firstDay) - Date.parse(wasOn)) / DAY_MS;
    const course = await findCourse(caller.site.db, launch);
    const id = course
      ? await copyRound(caller, original, course.classId, days)
      : await copyWholeClass(caller, launch, original, days);
    await link(caller, launch, id);
  });
}

async function copyRound(
  caller: Caller,
  { id, startsAt, endsAt, timeZone }: Round,
  classId: string,
  days: number,
): Promise<string> {
  const settings = parseOrRefuse(roundSettingsSchema, {
    ...(await getRound(caller, id)),
    startsAt: addDays(startsAt, days, timeZone).toISOString(),
    endsAt: addDays(endsAt, days, timeZone).toISOString(),
  });
  return (await createRound(caller, classId, settings)).id;
}

/** Leaves a link for each of the course's other activities to find. Gives the original's copy. */
async function copyWholeClass(
  caller: Caller,
  launch: Launch,
  original: Round,
  shiftDays: number,
): Promise<string> {
  const name = launch.course.title;
  const { id: classId } = await copyClass(caller, original.classId, { name, shiftDays });
  return caller.site.db.$transaction(async (tx) => {
    const roundsOf = (id: string): Promise<{ id: string }[]> =>
      tx.round.findMany({ where: { classId: id }, orderBy: { id: "asc" }, select: { id: true } });
    // Copies are made in the order of their originals.
    const [sources, copies] = [await roundsOf(original.classId), await roundsOf(classId)];
    const copyOf = new Map(sources.map(({ id }, index) => [id, copies[index]?.id]));
    const own = copyOf.get(original.id);
    if (own === undefined || sources.length !== copies.length) {
      throw new Refusal("conflict", { key: "errors.editedMeanwhile" });
    }
    const course = await linkCourse(tx, launch, classId);
    const links = await tx.ltiLink.findMany({
      where: { round: { classId: original.classId }, namedRoundId: { not: null } },
      distinct: ["roundId", "namedRoundId"],
    });
    await tx.ltiLink.createMany({
      data: links.map(({ roundId, namedRoundId }) => ({
        courseId: course.id,
        roundId: copyOf.get(roundId) as string,
        namedRoundId,
      })),
    });
    await tx.class.update({ where: { id: classId }, data: { joinCode: null } });
    return own;
  });
}
