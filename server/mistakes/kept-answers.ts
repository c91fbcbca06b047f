import type { KeptAnswer, KeptAnswerEdit } from "#core/api/mistakes.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { parseJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { renderComment } from "../comments/add-comments.ts";
import { keyOf } from "../judging/symptoms.ts";
import { requireRevision, revisionOf } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireEditor } from "../problems/access.ts";

export async function listKeptAnswers(caller: Caller, slug: string): Promise<KeptAnswer[]> {
  await requireEditor(caller, slug);
  const answers = await caller.site.db.keptAnswer.findMany({
    where: { problemSlug: slug },
    orderBy: { id: "desc" },
  });
  return answers.map(({ id, name, text, html, symptoms, inputs }) => {
    const { verdict, inputs: trials } = SYMPTOMS_FORMAT.decode(symptoms);
    const failing = (JSON.parse(inputs) as string[]).find((one) => trials[keyOf(one)]);
    const input = failing === undefined ? null : (parseJson(failing) as Input);
    return { id, name, text, html, verdict, input, revision: revisionOf([name, text]) };
  });
}

export async function editKeptAnswer(
  caller: Caller,
  slug: string,
  id: string,
  { name, text, revision }: KeptAnswerEdit,
): Promise<void> {
  await requireEditor(caller, slug);
  const rendered = await renderComment(caller.site, text);
  await caller.site.db.$transaction(async (tx) => {
    const stored = await tx.keptAnswer.findFirst({ where: { id, problemSlug: slug } });
    if (!stored) throw new Refusal("not_found", { key: "errors.noSuchKeptAnswer" });
    if (stored.name === name && stored.text === text) return;
    requireRevision(revision, revisionOf([stored.name, stored.text]));
    await tx.keptAnswer.update({ where: { id }, data: { name, ...rendered } });
    const message = { key: "audit.answerKept", params: { name } } as const;
    await recordChange(tx, requireActor(caller), message, slug);
  });
}

/** Comments that were sent stay. */
export async function removeKeptAnswer(caller: Caller, slug: string, id: string): Promise<void> {
  await requireEditor(caller, slug);
  await caller.site.db.$transaction(async (tx) => {
    const stored = await tx.keptAnswer.findFirst({ where: { id, problemSlug: slug } });
    if (!stored) return;
    await tx.keptAnswer.delete({ where: { id } });
    const message = { key: "audit.answerRemoved", params: { name: stored.name } } as const;
    await recordChange(tx, requireActor(caller), message, slug);
  });
}
