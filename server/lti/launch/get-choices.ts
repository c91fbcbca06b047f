import type { RoundChoices } from "#core/api/rounds.ts";
import { requireActor } from "../../accounts/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { listAssignable } from "../../problems/assignable.ts";
import type { Launch } from "./claims.ts";
import { findOriginal } from "./copy.ts";
import { findCourse } from "./courses.ts";

const MAX_CLASSES = 20;

export interface Choices {
  /** If not, `classes` are those that it could become. */
  isLinked: boolean;
  classes: { name: string; rounds: { id: string; title: string }[] }[];
  problems: RoundChoices["problems"];
  /** Of an activity that was copied from another course. Null if it is not the caller's to copy. */
  original?: { title: string; className: string } | null;
}

/** What an instructor can make an activity open. */
export async function getChoices(caller: Caller, launch: Launch): Promise<Choices> {
  const { site } = caller;
  const actor = requireActor(caller);
  const course = await findCourse(site.db, launch);
  const taught = { members: { some: { userId: actor.id, role: "instructor" as const } } };
  const classes = await site.db.class.findMany({
    where: {
      rounds: { some: {} },
      ...(course ? { id: course.classId } : { ...taught, ltiCourse: null, archivedAt: null }),
    },
    orderBy: { id: "desc" },
    take: MAX_CLASSES,
    select: {
      name: true,
      rounds: { orderBy: [{ startsAt: "asc" }, { id: "asc" }], select: { id: true, title: true } },
    },
  });
  const original = await findOriginal(caller, launch);
  const isCopy = launch.activity?.namedRoundId !== undefined;
  return {
    ...(isCopy && {
      original: original && { title: original.title, className: original.class.name },
    }),
    isLinked: course !== null,
    classes,
    problems: await listAssignable(caller),
  };
}
