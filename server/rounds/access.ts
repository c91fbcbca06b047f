import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { needsStart } from "#core/rounds/exam.ts";
import type { ClassRole, Prisma } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import { requireMember } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedByExam, closedExam } from "../problems/closed-exam.ts";

export const WITH_PROBLEMS = { problems: { orderBy: { position: "asc" } } } as const;
export type StoredRound = Prisma.RoundGetPayload<{ include: typeof WITH_PROBLEMS }>;

/**
 * The round, with the caller's role in its class. To someone outside the class it doesn't exist.
 * Its problems are a secret from learners until it starts, and they have started it. A closed-book
 * exam closes every other round, to its staff too.
 */
export async function requireRound(
  caller: Caller,
  roundId: string,
  least: ClassRole = "learner",
): Promise<
  StoredRound & { role: ClassRole; className: string; archivedAt: Date | null; mustStart: boolean }
> {
  const userId = requireActor(caller).id;
  const missing = new Refusal("not_found", { key: "errors.noSuchRound" });
  const round = await caller.site.db.round.findUnique({
    where: { id: roundId },
    include: WITH_PROBLEMS,
  });
  if (!round) throw missing;
  const { role, name, archivedAt } = await requireMember(caller, round.classId, least).catch(
    (error: unknown) => {
      throw isRefusal(error) && error.kind === "not_found" ? missing : error;
    },
  );
  const exam = await closedExam(caller);
  if (exam && exam.roundId !== roundId) throw closedByExam(exam);
  const started = { roundId, userId, startedAt: { not: null } };
  const mustStart =
    role === "learner" &&
    needsStart(round) &&
    (await caller.site.db.sitting.count({ where: started })) === 0;
  return { ...round, role, className: name, archivedAt, mustStart };
}

export function slugsOf({ problems }: StoredRound): string[] {
  return problems.map(({ problemSlug }) => problemSlug);
}

/** Empty when all are allowed. */
export function allowedLanguages(round: { languages: string }): string[] {
  return round.languages.split(" ").filter(Boolean);
}

export function allowsLanguage(round: { languages: string }, language: string): boolean {
  return round.languages === "" || allowedLanguages(round).includes(language);
}

export function seesProblems(round: {
  role: ClassRole;
  startsAt: Date;
  mustStart: boolean;
}): boolean {
  return round.role !== "learner" || (round.startsAt <= new Date() && !round.mustStart);
}

export function isFrozen({ freezesAt, freezeLifted }: StoredRound): boolean {
  return freezesAt !== null && !freezeLifted && freezesAt <= new Date();
}

/** Refuses a user who isn't one of the round's learners, and gives the name of one who is. */
export async function requireLearner(
  { site }: Caller,
  { classId }: StoredRound,
  userId: string,
): Promise<string> {
  const user = await site.db.user.findFirst({
    where: { id: userId, memberships: { some: { classId, role: "learner" } } },
  });
  if (!user) throw new Refusal("not_found", { key: "errors.noSuchLearner" });
  return user.name;
}
