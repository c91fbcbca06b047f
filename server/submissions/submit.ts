import { v7 as newId } from "uuid";
import type { Attempt } from "#core/api/submissions.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { storeAndJudge } from "../judging/judge-submission.ts";
import type { Transaction } from "../platform/database/database.ts";
import { submissionWithKey } from "../platform/database/statements/submissions.ts";
import { findProblem } from "../problems/find-problem.ts";
import { requireLanguage } from "../problems/languages.ts";
import { examObjection } from "../rounds/admit-submission.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram } from "../problems/check-program.ts";
import { requireAllowedLanguage, roundsOn } from "../rounds/rounds-on.ts";

/** Returns only once the submission is safely stored. The same key again returns the same one. */
export async function submit(
  caller: Caller,
  attempt: Attempt,
  key?: string,
): Promise<{ id: string }> {
  const { site } = caller;
  const { language, source } = attempt;
  const receivedAt = new Date();
  const userId = requireActor(caller).id;
  checkProgram(caller, attempt);
  const problem = await findProblem(caller, attempt.problem);
  requireLanguage(site.judge, problem, language);
  const rounds = await roundsOn(caller, problem.slug, receivedAt);
  requireAllowedLanguage(caller, rounds, language);

  const id = newId();
  const sent = { id, userId, problemSlug: problem.slug, language, source, receivedAt };
  const findObjection = (db: Transaction): Promise<Refusal | undefined> =>
    examObjection(db, rounds, sent);
  // In this order, so that a request is never refused for the submission that its twin has made.
  const objection = await findObjection(site.db);
  const repeated = key && (await findRepeated(caller, key, attempt));
  if (repeated) return repeated;
  if (objection) throw objection;
  site.scheduler.requireRoom();
  await site.quota.admitSubmission(userId, source);
  await site.limits.spend("submissions", userId);

  const submission = { ...sent, idempotencyKey: key ?? null };
  if (await storeAndJudge(site, submission, problem, findObjection)) return { id };
  // Its twin was stored meanwhile, or the last that an exam allows, and will now be found.
  await site.limits.refund("submissions", userId);
  return submit(caller, attempt, key);
}

async function findRepeated(
  caller: Caller,
  key: string,
  { problem, language, source }: Attempt,
): Promise<{ id: string } | undefined> {
  const first = await submissionWithKey(caller.site.db, requireActor(caller).id, key);
  if (!first) return undefined;
  if (first.problemSlug !== problem || first.language !== language || first.source !== source) {
    throw new Refusal("invalid", { key: "errors.idempotencyKeyReused" });
  }
  return { id: first.id };
}
