import { agree, failAlike } from "#core/mistakes/symptoms.ts";
import { GRADING_FORMAT, SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { symptomsOf } from "../judging/symptoms.ts";
import { writeOn } from "../judging/judging-ref.ts";
import { judgingWithId, type FullJudging } from "../platform/database/statements/judgings.ts";
import { answersKeptBefore } from "../platform/database/statements/kept-answers.ts";
import { isOutage } from "../platform/process/outage.ts";
import type { Site } from "../platform/site/site.ts";
import { testsFrom, tryOn } from "./try-inputs.ts";

/** Tries a submission on the inputs of each kept answer that its tests leave possible. */
export async function matchKeptAnswers(site: Site, judgingId: string): Promise<void> {
  const judging = await judgingWithId(site.db, judgingId);
  if (!judging?.counts) return;
  try {
    const answerId = await findMatch(site, judging);
    if (answerId === undefined) return;
    const match = { submissionId: judging.submissionId, answerId };
    await writeOn(site.db, judging, (tx) =>
      tx.keptMatch.upsert({ where: { submissionId_answerId: match }, create: match, update: {} }),
    );
    site.events.publish("submission", judging.submissionId, {});
  } catch (error) {
    if (isOutage(error)) throw error;
    // The search for a small failing input must still follow.
    site.log.error({ err: error, judging: judgingId }, "Kept answers could not be tried");
  }
}

async function findMatch(site: Site, judging: FullJudging): Promise<string | undefined> {
  const answers = await answersKeptBefore(site.db, judging.submission);
  if (answers.length === 0 || judging.grading === null) return undefined;
  const problem = await site.versions.get(judging.versionHash);
  const own = symptomsOf({ problem, grading: GRADING_FORMAT.decode(judging.grading) });
  for (const { id, symptoms } of answers) {
    const known = SYMPTOMS_FORMAT.decode(symptoms);
    // Each trial adds to what is known, and so may rule out the answers that follow.
    if (!agree(known, own)) continue;
    const kept = await site.db.keptAnswer.findUnique({ where: { id }, select: { inputs: true } });
    if (!kept) continue;
    const tests = await testsFrom(site, problem, JSON.parse(kept.inputs) as string[]);
    const untried = tests.filter(({ name }) => !(name in own.inputs));
    Object.assign(own.inputs, await tryOn(site, problem, judging.submission, untried));
    if (failAlike(known, own)) return id;
  }
  return undefined;
}
