import type { Askable } from "#core/api/comments.ts";
import { requireActor } from "../accounts/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { findProblem } from "../problems/find-problem.ts";
import { currentRound, roundsOn } from "../rounds/rounds-on.ts";

export interface AskedClass {
  id: string;
  name: string;
  archivedAt: Date | null;
  /** The round in which the problem is open to the learner. */
  roundId?: string;
}

export async function listClassesToAsk(caller: Caller, slug: string): Promise<Askable> {
  requireActor(caller);
  await findProblem(caller, slug);
  return { rows: (await classesToAsk(caller, slug)).map(({ id, name }) => ({ id, name })) };
}

/** While a round is open, its problem is for its own staff to help with. */
export async function classesToAsk(caller: Caller, slug: string): Promise<AskedClass[]> {
  const { db } = caller.site;
  const all = await classesOf(db, requireActor(caller).id, slug);
  const classes = all.filter(({ archivedAt }) => archivedAt === null);
  const roundId = currentRound(await roundsOn(caller, slug))?.id;
  const round = roundId ? await db.round.findUnique({ where: { id: roundId } }) : null;
  const own = classes.find(({ id }) => id === round?.classId);
  return own ? [{ ...own, roundId }] : classes;
}

/** A learner's classes, newest first. For a problem that isn't public, only those that were set it. */
export async function classesOf(
  db: Transaction,
  userId: string,
  slug: string,
): Promise<AskedClass[]> {
  const isPublic = (await db.problem.count({ where: { slug, isPublic: true } })) > 0;
  const begun = { startsAt: { lte: new Date() }, problems: { some: { problemSlug: slug } } };
  const seats = await db.membership.findMany({
    where: { userId, role: "learner", class: isPublic ? {} : { rounds: { some: begun } } },
    select: { class: { select: { id: true, name: true, archivedAt: true } } },
    orderBy: { classId: "desc" },
  });
  return seats.map((seat) => seat.class);
}
