import type { Actor } from "#core/accounts/account.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Transaction } from "../platform/database/database.ts";

const NAMED_ROUNDS = 3;

/** Refuses with all that would be lost or broken without the problem. */
export async function requireNoDependents(
  db: Transaction,
  actor: Actor,
  slug: string,
): Promise<void> {
  const where = { problemSlug: slug };
  const holding = { problems: { some: where } };
  // Other instructors' rounds are only counted.
  const named = await db.round.findMany({
    where: {
      ...holding,
      class: actor.role === "admin" ? {} : { members: { some: { userId: actor.id } } },
    },
    orderBy: { id: "asc" },
    take: NAMED_ROUNDS,
    select: { title: true, class: { select: { name: true } } },
  });
  const counts = {
    Rounds: (await db.round.count({ where: holding })) - named.length,
    Paths: await db.pathStep.count({ where }),
    Submissions: await db.submission.count({ where }),
    Questions: await db.conversation.count({ where: { ...where, submissionId: null } }),
    Drafts: await db.user.count({ where: { role: "learner", drafts: { some: where } } }),
  };
  const parts: Message[] = [
    ...named.map(({ title, class: { name } }) => {
      return { key: "errors.dependentRound", params: { round: title, class: name } };
    }),
    ...Object.entries(counts).flatMap(([what, count]) =>
      count > 0 ? { key: `errors.dependent${what}`, params: { count } } : [],
    ),
  ];
  if (parts.length === 0) return;
  const dependents = parts.reduce((first, next) => {
    return { key: "errors.dependentList", params: { first, next } };
  });
  throw new Refusal("conflict", { key: "errors.problemInUse", params: { dependents } });
}
