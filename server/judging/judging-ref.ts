import type { Prisma } from "#prisma/generated/client.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import type { Priority } from "../platform/services/slots.ts";

export const JUDGING_REF = {
  id: true,
  submissionId: true,
  rejudgeId: true,
  submission: { select: { userId: true } },
} as const;

/** As much of a judging as it takes to queue work on it. */
export type JudgingRef = Prisma.JudgingGetPayload<{ select: typeof JUDGING_REF }>;

/** All the work that a rejudge causes waits behind learners', and takes turns as one owner's. */
export function priorityAndOwner(
  { rejudgeId, submission }: JudgingRef,
  usual: Priority,
): [priority: Priority, owner: string] {
  return rejudgeId === null ? [usual, submission.userId] : ["background", rejudgeId];
}

/** A transaction for a judging, or a batch that begins with it. A rejudge's is of many users' work. */
export function writeOn<Result>(
  db: Database,
  { rejudgeId, submission }: JudgingRef,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return rejudgeId === null ? db.$writeFor(submission.userId, work) : db.$transaction(work);
}
