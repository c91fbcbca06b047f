import type { Problem } from "#prisma/generated/client.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Choices, Clash } from "#core/problems/merging/clash.ts";
import { mapSides } from "#core/problems/merging/rules.ts";
import { hasWrittenAnswers } from "#core/problems/no-reference.ts";
import type { ProblemSource, ProblemVersion, TestSource } from "#core/problems/problem.ts";
import { checkTestList, inOrder, shortened } from "#core/problems/test-list.ts";
import { PROBLEM_FORMAT } from "#core/storage/formats.ts";
import { hashOf } from "#judge";
import { requireActor } from "../../accounts/access.ts";
import { recordChange } from "../../audit/record.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { revisionOf } from "../../platform/database/revision.ts";
import { giveWay } from "../../platform/process/slices.ts";
import { requireEditor } from "../../problems/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { answerKey, answersAlike, judgesAlike } from "../build-version.ts";
import { requireRoomForProblems } from "../problem-quota.ts";

const KEPT_ANSWER_CHARACTERS = 1000;

/** A problem as its editors see it. */
export interface WorkingCopy {
  problem: Problem;
  current: ProblemVersion;
  /** The current version with the draft's changes. Its expected values are only for showing. */
  source: ProblemSource;
  draft?: { editorName: string; updatedAt: Date; document: string };
  /** Where the draft and a later version changed the same thing. `source` has the draft's side. */
  unresolved?: { clashes: Clash[]; resolve: (choices: Choices) => Promise<ProblemSource> };
}

export async function openWorkingCopy(caller: Caller, slug: string): Promise<WorkingCopy> {
  const { db, versions, threads } = caller.site;
  const problem = await requireEditor(caller, slug);
  const current = await versions.get(problem.versionHash);
  const draft = await db.problemDraft.findUnique({ where: { problemSlug: slug } });
  if (!draft) return { problem, current, source: current };

  const drafted = PROBLEM_FORMAT.decode(draft.document);
  if (draft.baseHash === current.hash) return { problem, current, draft, source: drafted };
  const base = await versions.get(draft.baseHash);
  const sides = mapSides({ base, ours: drafted, theirs: current }, withoutAnswers);
  const answered = (source: ProblemSource): ProblemSource =>
    withAnswersOf([drafted, current], source);
  const resolve = async (choices: Choices): Promise<ProblemSource> =>
    answered((await threads.run("mergeProblems", sides, { choices })).merged);
  const { merged, clashes } = await threads.run("mergeProblems", sides);
  const unresolved = clashes.length > 0 ? { clashes, resolve } : undefined;
  return { problem, current, draft, source: answered(merged), unresolved };
}

/** Names all that an editor sees of the draft, the other side of its clashes too. */
export function revisionOfDraft({ source, current, draft, unresolved }: WorkingCopy): string {
  if (!draft) return current.hash;
  return unresolved ? revisionOf([hashOf(source), unresolved.clashes]) : hashOf(source);
}

interface DraftChange {
  source: ProblemSource;
  /** Absent where only answers were filled in, which is nobody's edit. */
  audit?: Parameters<typeof recordChange>[2];
  /** Any other change is refused while there are clashes, as storing it would settle them. */
  endsClashes?: boolean;
}

/** Applies a change to the latest draft. Changes take turns, so do slow work beforehand. */
export function changeDraft(
  caller: Caller,
  slug: string,
  change: (working: WorkingCopy) => DraftChange | Promise<DraftChange>,
): Promise<{ before: ProblemSource; source: ProblemSource }> {
  const { site } = caller;
  const actor = requireActor(caller);
  return site.problemLocks.run(slug, async () => {
    const working = await openWorkingCopy(caller, slug);
    const changed = await change(working);
    if (working.unresolved && !changed.endsClashes)
      throw new Refusal("conflict", { key: "errors.draftClashes" });
    const ordered = inOrder(changed.source.tests);
    const tests = hasWrittenAnswers(changed.source) ? ordered : ordered.map(withShortAnswer);
    checkTestList(tests);
    const source = { ...changed.source, tests, hash: undefined };
    // With 12 MB of tests, each of these steps takes tens of milliseconds.
    await giveWay();
    const hash = hashOf(source);
    await giveWay();
    const isEdit = changed.audit && hash !== hashOf(working.source);
    await giveWay();
    const row = {
      baseHash: working.current.hash,
      document: PROBLEM_FORMAT.encode(source),
      editorName: isEdit || !working.draft ? actor.name : working.draft.editorName,
    };
    const growth =
      Buffer.byteLength(row.document) - Buffer.byteLength(working.draft?.document ?? "");
    if (isEdit && growth > 0 && hash !== working.current.hash)
      await requireRoomForProblems(caller, growth);
    await site.db.$transaction(async (tx) => {
      await removeDraft(tx, working);
      if (hash !== working.current.hash)
        await tx.problemDraft.createMany({ data: { problemSlug: slug, ...row } });
      if (isEdit && changed.audit) await recordChange(tx, actor, changed.audit, slug);
    });
    return { before: working.source, source };
  });
}

/** Refuses if another process has changed the draft since it was opened. */
export async function removeDraft(tx: Transaction, working: WorkingCopy): Promise<void> {
  const where = { problemSlug: working.problem.slug };
  const stored = await tx.problemDraft.findUnique({ where, select: { updatedAt: true } });
  if (stored?.updatedAt.getTime() !== working.draft?.updatedAt.getTime())
    throw changedMeanwhile(working);
  if (stored) await tx.problemDraft.deleteMany({ where });
}

export function changedMeanwhile({ draft }: Partial<WorkingCopy>): Refusal {
  const who: Message = draft
    ? { key: "judge.verbatim", params: { text: draft.editorName } }
    : { key: "errors.anotherEditor" };
  return new Refusal("conflict", { key: "errors.changedMeanwhile", params: { who } });
}

/**
 * Fills in the answers that are known from problems with the same oracle, and drops all others.
 * Tests that are found in files are known, or dropped, in the same way.
 */
export function withAnswersOf(others: ProblemSource[], source: ProblemSource): ProblemSource {
  if (kindOf(source.task).findsTests) {
    const alike = others.find((other) => other.tests.length > 0 && judgesAlike(other, source));
    return { ...source, tests: alike?.tests ?? [] };
  }
  if ([source, ...others].every(hasWrittenAnswers)) return source;
  // An answer that is a file doesn't depend on the oracle.
  const known = others.flatMap((other) =>
    answersAlike(other, source) ? other.tests : other.tests.filter(({ files }) => files),
  );
  const answers = new Map(
    known.flatMap((test) => (test.expected ? [[answerKey(test), test.expected]] : [])),
  );
  return {
    ...source,
    tests: source.tests.map((test) => ({ ...test, expected: answers.get(answerKey(test)) })),
  };
}

export function withoutAnswers(source: ProblemSource): ProblemSource {
  return withAnswersOf([], source);
}

function withShortAnswer(test: TestSource): TestSource {
  return { ...test, expected: test.expected && shortened(test.expected, KEPT_ANSWER_CHARACTERS) };
}
