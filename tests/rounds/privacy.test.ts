import { globSync, readFileSync, rmSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { importQuerySchema } from "#core/api/imports.ts";
import { emptyReport } from "#core/judging/strength.ts";
import { filesIn } from "#core/problems/stored-file.ts";
import { STRENGTH_REPORT_FORMAT } from "#core/storage/formats.ts";
import { Prisma } from "#prisma/generated/client.ts";
import { editUser } from "#server/accounts/edit-user.ts";
import { createToken } from "#server/accounts/personal-tokens.ts";
import { listAuditEntries } from "#server/admin/list-audit-entries.ts";
import { resetPassword } from "#server/admin/reset-password.ts";
import { recordChange } from "#server/audit/record.ts";
import { setArchived } from "#server/authoring/archive-problem.ts";
import { deleteProblem } from "#server/authoring/delete-problem.ts";
import { getDefinition, saveDefinition } from "#server/authoring/draft/definition.ts";
import { listEditable } from "#server/authoring/list-editable.ts";
import { uploadProblem } from "#server/authoring/upload-problem.ts";
import { ask } from "#server/comments/ask.ts";
import { commentOnSubmission } from "#server/comments/post-comment.ts";
import { getProfile } from "#server/leaderboard/get-profile.ts";
import { removeUnused } from "#server/operations/remove-unused.ts";
import { bytesOfProblems } from "#server/platform/database/stored-bytes.ts";
import { fileCacheIn } from "#server/platform/versions/file-store.ts";
import { eraseUser } from "#server/privacy/erase-user.ts";
import { exportOwnData } from "#server/privacy/export-own-data.ts";
import { OWN_DATA } from "#server/privacy/own-data.ts";
import { previewErasure } from "#server/privacy/preview-erasure.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { listProblems } from "#server/problems/list-problems.ts";
import { startRejudge } from "#server/rejudging/start-rejudge.ts";
import { deleteRound } from "#server/rounds/change-round.ts";
import { overrideScore } from "#server/rounds/overrides.ts";
import { submit } from "#server/submissions/submit.ts";
import { LEGACY, zipped } from "../icpc/packages.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { BOX_BLIND_SUDOKU, RIGHT_SUDOKU } from "../site/attempts.ts";
import {
  inMinutes,
  judged,
  leaderboard,
  newClass,
  refusal,
  scoreboard,
  sentAt,
  SUDOKU,
} from "./fixtures.ts";

const open = useOpenSite();
const { site, newCaller } = open;

/** The tables about a person that their export leaves out, and why. */
const LEFT_OUT = {
  SignInLink: "A secret",
  MailedLink: "A secret",
  LtiRegistrationLink: "A secret",
  Solve: "Derived from submissions, and would tell a hidden result",
  Standing: "Derived from submissions",
  Timing: "Derived from submissions",
  SentAnswer: "A hash of a comment that is exported",
  DraftCheck: "The problem's, and it may quote hidden tests",
  Charge: "The size of a problem's version",
};

const ownData = async (caller) => text(await exportOwnData(caller));

async function tablesHolding(...canaries: string[]) {
  const found = [];
  for (const name of Object.keys(Prisma.ModelName)) {
    const omit = ["Blob", "FilePiece"].includes(name) ? { bytes: true } : undefined;
    const rows = await site.db[name[0].toLowerCase() + name.slice(1)].findMany({ omit });
    if (canaries.some((canary) => JSON.stringify(rows).includes(canary))) found.push(name);
  }
  return found;
}

/** A published problem, with a test file of its own. */
async function upload(caller, slug: string, own: number) {
  const files = {
    "data/secret/own.in": `${own} 0${" ".repeat(3000)}\n`,
    "data/secret/own.ans": `${own}\n`,
  };
  const zip = await zipped({ ...LEGACY, ...files });
  const body = () => ReadableStream.from([zip]).values();
  const events = await Array.fromAsync(
    uploadProblem(caller, body, importQuerySchema.parse({ slug })),
  );
  expect(events.at(-1)).toHaveProperty("imported");
  return findProblem(caller, slug);
}

test("every table about a person is exported, or left out for a reason", () => {
  const schema = globSync("prisma/schema/*.prisma").map((file) => readFileSync(file, "utf8"));
  const aboutPeople = [...schema.join("").matchAll(/^model (\w+) \{(.*?)^\}/gms)]
    .filter(
      ([, name, fields]) => name === "User" || /^\s*(\w+ +User\b|(user|actor)Id )/m.test(fields),
    )
    .map(([, name]) => name);
  const exported = new Set(Object.values(OWN_DATA).flatMap(({ tables }) => tables));
  expect(aboutPeople.sort()).toEqual([...exported, ...Object.keys(LEFT_OUT)].sort());
});

test("an export has one's own work, and no secret, other person or unreleased result", async () => {
  const { teacher, ada, bob, setRound } = await newClass(open);
  const roundId = await setRound();
  const { id } = await judged(ada, BOX_BLIND_SUDOKU);
  const other = await sentAt(bob, inMinutes(-1), "accepted");
  await commentOnSubmission(teacher, id, { text: "Mind the boxes" });
  await ask(ada, { ...BOX_BLIND_SUDOKU, text: "Which boxes?" });
  const cell = { roundId, userId: ada.actor.id, problemSlug: SUDOKU };
  await overrideScore(teacher, cell, { score: 61.25, comment: "Nearly" });
  const { token } = await createToken(ada, "Scripts");
  const { digest } = await site.db.personalToken.findFirst({ where: { userId: ada.actor.id } });

  const whole = await ownData(ada);
  expect(JSON.parse(whole)).toMatchObject({
    account: [{ name: "Ada" }],
    tokens: [{ name: "Scripts" }],
    classes: [{ class: { name: "Algorithms" }, role: "learner" }],
    submissions: [{ id, source: BOX_BLIND_SUDOKU.source, verdict: "wrong_answer" }],
    overrides: [{ score: 61.25 }],
    commentsWritten: [{ text: "Which boxes?" }],
    commentsReceived: [{ text: "Mind the boxes" }],
    auditRecord: [{ change: "scoreOverridden", byYou: false }],
  });
  const hidden = (await findProblem(ada, SUDOKU)).tests.filter(
    (one) => one.visibility === "hidden",
  );
  for (const secret of [
    token,
    digest,
    other,
    bob.actor.id,
    ...hidden.map(({ name }) => `"${name}"`),
  ])
    expect(whole).not.toContain(secret);
  expect(await ownData(teacher)).not.toMatch(/Ada|Which boxes/);

  await site.db.round.update({ where: { id: roundId }, data: { hideResults: true } });
  const unreleased = await ownData(ada);
  expect(JSON.parse(unreleased).submissions[0].source).toBe(BOX_BLIND_SUDOKU.source);
  expect(unreleased).not.toMatch(/wrong_answer|testsPassed|counterexample|61\.25|Nearly|Mind the/);

  await site.db.round.update({ where: { id: roundId }, data: { closedBook: true } });
  await site.db.sitting.create({ data: { roundId, userId: ada.actor.id, startedAt: new Date() } });
  await expect(ownData(ada)).rejects.toMatchObject(refusal("closedByExam"));
  await deleteRound(teacher, roundId);
});

test("the last admin can't be erased", async () => {
  const [first, second] = [await newCaller("admin"), await newCaller("admin")];
  await eraseUser(second, second.actor.id);
  expect(await previewErasure(first, first.actor.id)).toMatchObject({ isLastAdmin: true });
  await expect(eraseUser(first, first.actor.id)).rejects.toMatchObject(refusal("lastAdmin"));
  expect(await tablesHolding(second.actor.id)).toEqual([]);
});

test("erasing a learner leaves no name or address, and the standings follow", async () => {
  const admin = await newCaller("admin");
  const { classId, teacher, ada, bob, setRound } = await newClass(open);
  const roundId = await setRound({ kind: "contest" });
  const userId = ada.actor.id;
  await editUser(admin, userId, { name: "Canary Before", email: "canary-before@example.org" });
  // As an earlier release wrote it, with no id.
  await recordChange(site.db, admin.actor, {
    key: "audit.linkIssued",
    params: { user: "Canary Before" },
  });
  await editUser(admin, userId, { name: "Canary", email: "canary@example.org" });
  await resetPassword(admin, userId);
  await site.db.absence.create({
    data: { classId, userId, until: new Date(0), studentId: "canary-7" },
  });
  await overrideScore(
    teacher,
    { roundId, userId, problemSlug: SUDOKU },
    { score: 1, comment: "Canary" },
  );
  const id = await sentAt(ada, inMinutes(-30), "accepted");
  await sentAt(bob, inMinutes(-20), "accepted");
  await commentOnSubmission(teacher, id, { text: "Well done, Canary" });
  const survivors = [{ kind: "submission", id, author: "Canary" } as const];
  const report = STRENGTH_REPORT_FORMAT.encode({
    ...emptyReport(),
    holes: [{ input: "{}", expected: "", survivors }],
  });
  await site.db.strengthAnalysis.create({
    data: { problemSlug: SUDOKU, versionHash: "", status: "done", report },
  });
  expect(await previewErasure(admin, userId)).toMatchObject({
    erased: { submissions: 1, solves: 1, classes: 1, overrides: 1, conversations: 1 },
  });
  expect(await tablesHolding("Canary")).toEqual(
    expect.arrayContaining(["AuditEntry", "StrengthAnalysis"]),
  );

  // Some are being judged, and some still wait.
  for (const attempt of [RIGHT_SUDOKU, BOX_BLIND_SUDOKU, RIGHT_SUDOKU]) await submit(ada, attempt);
  await eraseUser(admin, userId);
  await site.scheduler.idle();

  expect(await tablesHolding("Canary", "canary", userId)).toEqual([]);
  const [first] = (await scoreboard(teacher, roundId)).rows;
  expect(first).toMatchObject({ name: "Bob", rank: 1, cells: [{ first: true }] });
  expect(JSON.stringify(await leaderboard(bob))).not.toContain(userId);
  const { _sum } = await site.db.tier.aggregate({ _sum: { size: true } });
  expect(_sum.size).toBe(await site.db.standing.count());
  const { rows } = await listAuditEntries(admin, { limit: 2 });
  expect(rows.map(({ change }) => change.replace(/\p{Cf}/gu, ""))).toEqual([
    "Erased a person",
    "Gave an erased person 1 for valid-sudoku in Week 1",
  ]);
  await expect(eraseUser(admin, userId)).rejects.toMatchObject(refusal("noSuchUser"));
});

test("an erased instructor's problems and classes are handed over, and a namesake keeps their name", async () => {
  const [admin, heir] = [await newCaller("admin"), await newCaller("instructor")];
  const { classId, teacher, ada, setRound } = await newClass(open);
  const { id } = teacher.actor;
  teacher.actor.name = "Kestrel";
  await editUser(admin, id, { name: "Kestrel", email: "kestrel@example.org" });
  await upload(teacher, "left-behind", 1);
  await setRound({ problems: [{ slug: "left-behind" }] });
  const saved = structuredClone(await getDefinition(teacher, "left-behind"));
  saved.definition.content.en.statement = "Changed.";
  await saveDefinition(teacher, "left-behind", saved);
  const submissionId = await sentAt(ada, inMinutes(-1), "wrong_answer", {
    problemSlug: "left-behind",
  });
  await commentOnSubmission(teacher, submissionId, { text: "Read it again" });
  await startRejudge(teacher, "left-behind", { full: true });
  const namesake = await newCaller("learner", "Kestrel");
  await resetPassword(admin, namesake.actor.id);

  await expect(eraseUser(admin, id, "kestrel@example.org")).rejects.toMatchObject(
    refusal("noSuchInstructor"),
  );
  expect(await tablesHolding("Kestrel")).toEqual(
    expect.arrayContaining(["Publication", "ProblemDraft", "Rejudge"]),
  );
  await eraseUser(admin, id, `${heir.actor.id}@example.org`);
  await site.scheduler.idle();

  expect(await tablesHolding("kestrel@", id)).toEqual([]);
  expect((await tablesHolding("Kestrel")).sort()).toEqual(["AuditEntry", "User"]);
  const named = (await site.db.auditEntry.findMany()).filter((one) =>
    JSON.stringify(one).includes("Kestrel"),
  );
  expect(named).toMatchObject([{ message: expect.stringContaining(namesake.actor.id) }]);
  const kept = await getDefinition(heir, "left-behind");
  expect(kept.definition.content.en.statement).toBe("Changed.");
  const instructors = await site.db.membership.findMany({ where: { classId, role: "instructor" } });
  expect(instructors).toMatchObject([{ userId: heir.actor.id }]);
  expect(await ownData(ada)).toContain("Read it again");
});

test("an archived problem leaves the lists and takes no new round, and old work stays", async () => {
  const { teacher, ada, setRound } = await newClass(open);
  await sentAt(ada, inMinutes(-1), "accepted");
  const { points } = await getProfile(ada, ada.actor.id);
  const editable = async (archived) =>
    (await listEditable(teacher, { limit: 100, archived })).rows.map(({ slug }) => slug);

  await setArchived(teacher, SUDOKU, true);
  expect((await listProblems(ada)).map(({ slug }) => slug)).not.toContain(SUDOKU);
  expect(await editable(false)).not.toContain(SUDOKU);
  expect(await editable(true)).toEqual([SUDOKU]);
  await expect(setRound()).rejects.toMatchObject(refusal("problemArchived"));
  expect(await findProblem(ada, SUDOKU)).toMatchObject({ slug: SUDOKU });
  expect(await getProfile(ada, ada.actor.id)).toMatchObject({ points });
  await expect(deleteProblem(teacher, SUDOKU)).rejects.toMatchObject(refusal("bundledStays"));

  await setArchived(teacher, SUDOKU, false);
  expect(await setRound()).toEqual(expect.any(String));
});

test("a problem is deleted once nothing depends on it, and what only it used follows", async () => {
  const { teacher, ada, setRound } = await newClass(open);
  const [gone, kept] = [
    await upload(teacher, "gone", 2),
    await upload(await newCaller("instructor"), "kept", 3),
  ];
  const roundId = await setRound({ problems: [{ slug: "gone" }] });
  const id = await sentAt(ada, inMinutes(-1), "wrong_answer", { problemSlug: "gone" });
  await expect(deleteProblem(teacher, "gone")).rejects.toThrow(/Week 1.+Algorithms.+1 submission/);
  await deleteRound(teacher, roundId);
  await site.db.submission.delete({ where: { id } });
  expect(await bytesOfProblems(site.db, teacher.actor.id)).toBeGreaterThan(0);
  await deleteProblem(teacher, "gone");
  expect(await bytesOfProblems(site.db, teacher.actor.id)).toBe(0);
  expect(await site.versions.has(gone.hash)).toBe(false);

  // A version that was stored and never published, and a file that an upload is about to use again.
  const tests = [{ ...kept.tests[0], input: "a".repeat(3000) }];
  await site.versions.put({ ...kept, hash: "abandoned", tests });
  const [wanted, unwanted] = filesIn(gone).filter(
    ({ sha256 }) => !JSON.stringify(kept).includes(sha256),
  );
  const stored = () => Promise.all([site.db.blob.count(), site.db.rendering.count()]);
  const [blobs, renderings] = await stored();
  await removeUnused(site);
  expect(await stored()).toEqual([blobs, renderings]);
  await site.db.unused.updateMany({ data: { since: new Date(0) } });
  expect(await site.versions.unkeptFilesOf(wanted)).toEqual([]);
  await removeUnused(site);
  expect(await site.versions.unkeptFilesOf([wanted, unwanted])).toEqual([unwanted]);
  expect(await site.db.filePiece.count({ where: { sha256: unwanted.sha256 } })).toBe(0);
  expect(await site.versions.has("abandoned")).toBe(false);

  await site.db.unused.updateMany({ data: { since: new Date(0) } });
  await removeUnused(site);
  expect(await stored()).toEqual([blobs - 1, renderings - 1]);
  rmSync(fileCacheIn(site.settings.dataFolder), { recursive: true });
  for (const file of filesIn(kept))
    expect(readFileSync(await site.versions.files.pathOf(file))).toHaveLength(file.bytes);
});
