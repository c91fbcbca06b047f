import type { MistakeAnswer } from "#core/api/mistakes.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { trialsAgree, type Trials } from "#core/mistakes/symptoms.ts";
import { SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { requireActor } from "../accounts/access.ts";
import { unarchived } from "../classes/access.ts";
import { addComments, renderComment, type StaffComment } from "../comments/add-comments.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { editableBy } from "../problems/access.ts";
import { requireRound, type StoredRound } from "../rounds/access.ts";
import { answerDigest, exampleOf, findAlike, groupsIn } from "./groups.ts";
import type { Example, Group } from "./groups.ts";
import { keepAnswer } from "./keep-answer.ts";
import { loadFailures } from "./load-failures.ts";

/** Names a group, and sends its answer to each of its learners who hasn't had that very text. */
export async function answerMistake(
  caller: Caller,
  roundId: string,
  mistakeId: string,
  { name, text, keep }: MistakeAnswer,
): Promise<{ sent: number }> {
  const { site } = caller;
  const actor = requireActor(caller);
  const round = unarchived(await requireRound(caller, roundId, "assistant"));
  const group = await findGroup(site.db, round, mistakeId);
  const example = group && (await exampleOf(site, group));
  if (!group || !example) throw new Refusal("not_found", { key: "errors.noSuchMistake" });
  if (keep) await requireMayKeep(caller, group, text);

  const rendered = text === "" ? undefined : await renderComment(site, text);
  await site.db.$transaction(async (tx) => {
    const where = { roundId, problemSlug: group.slug };
    await storeName(tx, where, example, { name, text });
    if (keep && rendered) await keepAnswer(tx, actor, where, example, { name, ...rendered });
  });
  const comment = rendered && { ...rendered, authorId: actor.id };
  return { sent: comment ? await send(site, round, group, comment) : 0 };
}

/** The learner whose submission names the group may have left it while the answer was written. */
async function findGroup(db: Database, round: StoredRound, id: string): Promise<Group | undefined> {
  const submission = await db.submission.findUnique({
    where: { id },
    select: { problemSlug: true },
  });
  const problems = round.problems.filter((one) => one.problemSlug === submission?.problemSlug);
  const groups = groupsIn(await loadFailures(db, { ...round, problems }));
  const own = groups.find(({ members }) => members.some(({ submissionId }) => submissionId === id));
  if (own) return own;

  const former = await db.diagnosis.findFirst({
    where: { judging: { submissionId: id } },
    orderBy: { judgingId: "desc" },
  });
  if (!former) return undefined;
  const trials = JSON.parse(former.trials) as Trials;
  return groups.find(
    ({ members: [first] }) => first.digest === former.digest && trialsAgree(first.trials, trials),
  );
}

async function requireMayKeep(
  { site, actor }: Caller,
  { slug }: Group,
  text: string,
): Promise<void> {
  if ((await site.db.problem.count({ where: { slug, ...editableBy(actor) } })) === 0)
    throw new Refusal("forbidden", { key: "errors.editorsKeepAnswers" });
  if (text === "")
    throw new Refusal("invalid", { key: "errors.noAnswerToKeep" }, { field: "text" });
}

async function storeName(
  tx: Transaction,
  where: { roundId: string; problemSlug: string },
  example: Example,
  written: { name: string; text: string },
): Promise<void> {
  const named = await tx.namedMistake.findMany({ where, orderBy: { id: "desc" } });
  const earlier = findAlike(named, example);
  const data = { ...written, symptoms: SYMPTOMS_FORMAT.encode(example.symptoms) };
  if (!earlier) await tx.namedMistake.create({ data: { ...where, ...data } });
  else {
    const text = written.text || earlier.text;
    await tx.namedMistake.update({ where: { id: earlier.id }, data: { ...data, text } });
  }
}

/** In short transactions. If it is cut off, sending again reaches only the rest. */
async function send(
  site: Site,
  { id: roundId, classId }: StoredRound,
  group: Group,
  comment: StaffComment,
): Promise<number> {
  const answer = { roundId, digest: answerDigest(group, comment.text) };
  let sent = 0;
  for await (const some of slicesOf(group.members, ROWS_A_WRITE)) {
    sent += await site.db.$transaction(async (tx) => {
      const due = await tx.submission.findMany({
        where: {
          id: { in: some.map(({ submissionId }) => submissionId) },
          user: { sentAnswers: { none: answer } },
        },
        select: { id: true, userId: true },
      });
      await tx.sentAnswer.createMany({ data: due.map(({ userId }) => ({ ...answer, userId })) });
      await addComments(site, tx, { classId, submissionIds: due.map(({ id }) => id) }, comment);
      return due.length;
    });
  }
  return sent;
}
