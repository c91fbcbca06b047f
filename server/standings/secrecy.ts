import { presenceBy, type Sent } from "#core/rounds/absence.ts";
import { isUnreleased } from "#core/rounds/exam.ts";
import { isWithin, windowOf } from "#core/rounds/window.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { secretRoundIds } from "../platform/database/statements/rounds.ts";

/** Why others may not know that a submission was accepted. While `unreleased`, nor may its author. */
export type Secrecy = "freeze" | "exam" | "unreleased";

type SecrecyOf = (submission: Sent & { problemSlug: string }) => Secrecy | undefined;

interface Secrets {
  /** Narrows the search for members' submissions that are secret. */
  candidates: Prisma.SubmissionWhereInput;
  secrecyOf: SecrecyOf;
}

const NO_SECRETS: Secrets = { candidates: { id: { in: [] } }, secrecyOf: () => undefined };

/** For submissions to these problems, by anyone or only by one user. */
export async function loadSecrecy(
  tx: Transaction,
  slugs: string[],
  userId?: string,
): Promise<Secrets> {
  const learners = { where: { userId, role: "learner" } } as const;
  const own = { where: { userId } };
  const known = { OR: [{ members: { some: learners.where } }, { absences: { some: own.where } }] };
  const wanted = await Array.fromAsync(slugs, async (problemSlug) => ({
    problemSlug,
    roundId: { in: await secretRoundIds(tx, problemSlug) },
  }));
  if (wanted.every(({ roundId }) => roundId.in.length === 0)) return NO_SECRETS;
  const secret = await tx.roundProblem.findMany({
    where: { OR: wanted, round: { class: known } },
    orderBy: { round: { startsAt: "asc" } },
    include: {
      round: {
        include: {
          extensions: own,
          class: { select: { members: learners, absences: own } },
        },
      },
    },
  });

  const rules = secret.map(({ problemSlug, round }): SecrecyOf => {
    const { members, absences } = round.class;
    // With those who have left, whose results stay as secret as they were.
    const entrants = new Set([...members, ...absences].map((one) => one.userId));
    const wasPresent = presenceBy(absences);
    const common = { ...windowOf(round), startsAt: round.freezesAt ?? round.startsAt };
    const extended = new Map(round.extensions.map((one) => [one.userId, windowOf(round, one)]));
    return (sent) => {
      if (sent.problemSlug !== problemSlug || !entrants.has(sent.userId)) return undefined;
      if (isUnreleased(round)) {
        return sent.receivedAt >= round.startsAt && wasPresent(sent) ? "unreleased" : undefined;
      }
      const isCovered = isWithin(extended.get(sent.userId) ?? common, sent.receivedAt);
      if (!isCovered || !wasPresent(sent)) return undefined;
      return round.kind === "contest" ? "freeze" : "exam";
    };
  });
  const classIds = [...new Set(secret.map(({ round }) => round.classId))];
  return {
    candidates: {
      receivedAt: { gte: secret[0]?.round.startsAt },
      user: { memberships: { some: { classId: { in: classIds } } } },
    },
    secrecyOf(submission) {
      const found = rules.map((rule) => rule(submission));
      return found.includes("unreleased") ? "unreleased" : found.find(Boolean);
    },
  };
}
