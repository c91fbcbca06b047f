import type { Actor } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { MISTAKE_LIMITS } from "#core/mistakes/limits.ts";
import { SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { recordChange } from "../audit/record.ts";
import type { Rendered } from "../comments/add-comments.ts";
import type { Transaction } from "../platform/database/database.ts";
import { findAlike, type Example } from "./groups.ts";

/** It replaces one that is kept for the same mistake. It holds nothing of any learner's. */
export async function keepAnswer(
  tx: Transaction,
  actor: Actor,
  { roundId, problemSlug }: { roundId: string; problemSlug: string },
  example: Example,
  answer: Rendered & { name: string },
): Promise<void> {
  const kept = await tx.keptAnswer.findMany({
    where: { problemSlug },
    orderBy: { id: "desc" },
    select: { id: true, name: true, text: true, symptoms: true },
  });
  const earlier = findAlike(kept, example);
  const limit = MISTAKE_LIMITS.keptAnswers;
  if (!earlier && kept.length >= limit)
    throw new Refusal("invalid", { key: "errors.tooManyKeptAnswers", params: { limit } });

  const shared = await tx.sharedInput.findMany({
    where: { roundId, problemSlug, key: { in: Object.keys(example.symptoms.inputs) } },
  });
  const own = example.counterexample?.input;
  const inputs = new Set([...(own ? [own] : []), ...shared.map(({ input }) => input)]);
  const data = {
    ...answer,
    symptoms: SYMPTOMS_FORMAT.encode(example.symptoms),
    inputs: JSON.stringify([...inputs]),
  };
  if (earlier) await tx.keptAnswer.update({ where: { id: earlier.id }, data });
  else await tx.keptAnswer.create({ data: { problemSlug, ...data } });

  if (earlier?.text === answer.text && earlier.name === answer.name) return;
  const params = { name: answer.name };
  await recordChange(tx, actor, { key: "audit.answerKept", params }, problemSlug);
}
