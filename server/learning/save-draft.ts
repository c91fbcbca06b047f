import { ownTestsSchema, type DatedCode, type Draft, type DraftSave } from "#core/api/my-work.ts";
import { MAX_SOURCE_BYTES } from "#core/judging/program.ts";
import { OWN_TESTS, parseOwnTests } from "#core/learning/own-tests.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { closedByExam } from "../problems/closed-exam.ts";
import { findProblemInExam } from "../problems/find-problem.ts";
import { findLanguage } from "../problems/languages.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram, checkSourceSize } from "../problems/check-program.ts";
import { handInIfDue } from "../submissions/hand-in.ts";
import { describeDraft } from "./drafts.ts";
import { storeDraft } from "./store-draft.ts";

/**
 * Returns the draft as it then stands. If that isn't the text that was sent, someone saved in
 * between, and the sent code is among the earlier texts.
 */
export async function saveDraft(
  caller: Caller,
  slug: string,
  part: string,
  save: DraftSave,
): Promise<Draft> {
  const { source, revision, writer = "", edits, earlier } = save;
  const userId = requireActor(caller).id;
  if ((save.userId ?? userId) !== userId) {
    throw new Refusal("forbidden", { key: "errors.anotherAccountsWork" });
  }
  if (part === OWN_TESTS) checkOwnTests(source);
  else checkCode(caller, part, [source, ...earlier]);
  const { exam } = await findProblemInExam(caller, slug);
  // The browser keeps what was written before the exam, and sends it again afterwards.
  if (exam && save.closedExamId !== undefined && save.closedExamId !== exam.roundId) {
    throw closedByExam(exam);
  }
  await caller.site.quota.admitCode(userId, [source, ...earlier]);
  const editedAt = new Date();
  await handInIfDue(caller.site, userId, slug);

  const key = { userId, problemSlug: slug, language: part };
  const follows = (stored: Omit<Draft, "part">): boolean =>
    writer !== "" && writer === stored.writer ? edits > stored.edits : revision === stored.revision;
  const sent = { source, writer, edits, earlier, editedAt, follows, exam };
  return describeDraft(await caller.site.db.$writeFor(userId, (tx) => storeDraft(tx, key, sent)));
}

/** For programs that name no revision. Their dates choose the text on top, and the other is kept. */
export async function saveDatedCode(caller: Caller, slug: string, code: DatedCode): Promise<void> {
  const userId = requireActor(caller).id;
  checkProgram(caller, code);
  const { exam } = await findProblemInExam(caller, slug);
  await caller.site.quota.admitCode(userId, [code.source]);

  const [claimed, now] = [new Date(code.editedAt), new Date()];
  const willHandIn = await handInIfDue(caller.site, userId, slug);
  const key = { userId, problemSlug: slug, language: code.language };
  // No date in the future holds a save back, whether a device's clock ran ahead or ours went back.
  // In an exam, only our clock says when it was written.
  const editedAt = claimed < now && !exam && !willHandIn ? claimed : now;
  const follows = (stored: { editedAt: Date }): boolean =>
    stored.editedAt <= claimed || stored.editedAt > now;
  const sent = { source: code.source, writer: "", edits: 0, earlier: [], editedAt, follows, exam };
  await caller.site.db.$writeFor(userId, (tx) => storeDraft(tx, key, sent));
}

/** A language that is off may come back, so its code is still kept. */
function checkCode({ site }: Caller, language: string, texts: string[]): void {
  findLanguage(site.judge, language);
  texts.forEach(checkSourceSize);
}

function checkOwnTests(source: string): void {
  if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) {
    const params = { limit: MAX_SOURCE_BYTES / 1024 };
    throw new Refusal("too_large", { key: "errors.ownTestsTooLarge", params }, { field: "source" });
  }
  try {
    ownTestsSchema.parse(parseOwnTests(source));
  } catch {
    throw new Refusal("invalid", { key: "errors.notOwnTests" }, { field: "source" });
  }
}
