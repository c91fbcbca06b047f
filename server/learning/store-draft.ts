import { MAX_EARLIER, removesMuch } from "#core/learning/history.ts";
import { OWN_TESTS } from "#core/learning/own-tests.ts";
import { isClosed, type ClosedExam } from "#core/rounds/exam.ts";
import type { Draft } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { draftsOf, putDraft } from "../platform/database/statements/drafts.ts";
import { openDrafts, placeOf } from "./closed-drafts.ts";

type DraftKey = Pick<Draft, "userId" | "problemSlug" | "language">;

interface Save extends Pick<Draft, "source" | "writer" | "edits" | "editedAt"> {
  /** Replaced texts to keep, oldest first. */
  earlier: string[];
  /** Whether it may take the stored text's place. If not, it is kept among the earlier ones. */
  follows: (stored: Draft) => boolean;
  exam: ClosedExam | undefined;
}

/** Returns the draft as it then stands. Typing on costs one read and one write. */
export async function storeDraft(tx: Transaction, key: DraftKey, save: Save): Promise<Draft> {
  const { userId, problemSlug, language } = key;
  const { earlier, follows, exam, ...text } = save;
  const drafts = await draftsOf(tx, userId, problemSlug);
  const stored = openDrafts(drafts, exam).find((one) => one.language === language);
  const isSame = stored?.source === text.source;

  if (stored && !isSame && !follows(stored)) {
    await keepEarlier(tx, key, [...earlier, text.source], exam);
    return stored;
  }

  const newest = Math.max(0, ...drafts.map(({ revision }) => revision));
  const draft = { ...key, ...text, revision: isSame ? stored.revision : newest + 1 };
  await putDraft(tx, { ...draft, language: placeOf(language, drafts, exam) });

  // Under its own date, it stays closed for as long as the exam lasts.
  const closed = stored ? undefined : drafts.find((one) => one.language === language);
  if (closed) await keepEarlier(tx, key, [closed.source], exam, closed.editedAt);
  const replaced = stored && !isSame && isWorthKeeping(stored, save) ? [stored.source] : [];
  await keepEarlier(tx, key, [...replaced, ...earlier], exam);
  return draft;
}

/** Not while one writer types on, or minutes of typing would push out all that came before. */
function isWorthKeeping(stored: Draft, { writer, source }: Save): boolean {
  if (source.includes(stored.source) && writer === stored.writer) return false;
  return writer === "" || writer !== stored.writer || removesMuch(stored.source, source);
}

/** What an exam has closed is not pushed out during it, nor all at once afterwards. */
async function keepEarlier(
  tx: Transaction,
  key: DraftKey,
  texts: string[],
  exam: ClosedExam | undefined,
  keptAt = new Date(),
): Promise<void> {
  const added = [...new Set(texts)].filter((text) => text.trim() !== "");
  if (added.length === 0 || key.language === OWN_TESTS) return;
  const kept = await tx.earlierDraft.findMany({ where: key, orderBy: { number: "desc" } });
  const others = kept.filter(({ source }) => !added.includes(source));
  const closed = others.filter((one) => isClosed(exam, key.problemSlug, one.keptAt));
  const room = Math.max(MAX_EARLIER.kept, exam ? 0 : kept.length) - added.length;
  const staying = [...others.filter((one) => !closed.includes(one)).slice(0, room), ...closed];
  await tx.earlierDraft.deleteMany({
    where: { ...key, number: { notIn: staying.map(({ number }) => number) } },
  });
  const next = (kept[0]?.number ?? 0) + 1;
  await tx.earlierDraft.createMany({
    data: added.map((source, index) => ({ ...key, source, keptAt, number: next + index })),
  });
}
