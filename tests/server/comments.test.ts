import * as fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import { expect, test } from "vitest";
import { inboxQuerySchema } from "#core/api/comments.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { addComments, renderComment } from "#server/comments/add-comments.ts";
import { ask } from "#server/comments/ask.ts";
import { closeConversation } from "#server/comments/close-conversation.ts";
import { getComments, getConversation } from "#server/comments/get-comments.ts";
import { listInbox } from "#server/comments/list-inbox.ts";
import { markRead } from "#server/comments/mark-read.ts";
import { commentOnSubmission, reply } from "#server/comments/post-comment.ts";
import { deleteSavedReply, listSavedReplies, saveReply } from "#server/comments/saved-replies.ts";
import { countUnread } from "#server/comments/unread.ts";
import { renderCommentMarkdown } from "#server/content/comment-markdown.ts";
import { getRound } from "#server/rounds/get-round.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { inMinutes, newClass, refusal, sentAt, SUDOKU } from "../rounds/fixtures.ts";
import { useOpenSite } from "./use-open-site.ts";

const open = useOpenSite();
const QUESTION = { problem: SUDOKU, language: "javascript", source: "a\nb\n\n", text: "Why?" };

const failed = (learner) => sentAt(learner, inMinutes(0), "wrong_answer");
const inbox = (caller, query = {}) => listInbox(caller, inboxQuerySchema.parse(query));
const idsIn = async (caller, query = {}) => (await inbox(caller, query)).rows.map(({ id }) => id);
const unread = (...callers) =>
  Promise.all(callers.map(async (caller) => (await countUnread(caller)).count));
async function read(caller, id) {
  await markRead(caller, id, (await getConversation(caller, id)).conversation.last.id);
}

test("a submission's comments are for its author and their class's staff alone", async () => {
  const { teacher, assistant, ada, bob } = await newClass(open);
  const id = await failed(ada);
  const { conversationId } = await commentOnSubmission(assistant, id, { line: 1, text: "Here" });
  await expect(getSubmission(assistant, id)).rejects.toMatchObject(refusal("noSuchSubmission"));
  await commentOnSubmission(ada, id, { text: "Where?" });
  expect(await getSubmission(assistant, id)).toMatchObject({ id });

  for (const reader of [ada, teacher, assistant]) {
    expect((await getComments(reader, id)).rows).toMatchObject([
      { text: "Here", line: 1, isByStaff: true },
      { text: "Where?", line: null, isByStaff: false },
    ]);
  }
  const other = await newClass(open);
  const added = { classId: other.classId, userId: ada.actor.id, role: "learner" as const };
  await open.site.db.membership.create({ data: added });
  const missing = { kind: "not_found" };
  for (const outsider of [bob, other.teacher, other.assistant]) {
    await expect(getComments(outsider, id)).rejects.toMatchObject(missing);
    await expect(getConversation(outsider, conversationId)).rejects.toMatchObject(missing);
    await expect(commentOnSubmission(outsider, id, { text: "Hi" })).rejects.toMatchObject(missing);
    expect(await idsIn(outsider)).toEqual([]);
  }
});

test("the inbox shows a comment as plain text, and one that would swell is refused", async () => {
  const { teacher, ada } = await newClass(open);
  await ask(ada, { ...QUESTION, text: "> Is `a<b && c`\n\n**right**?" });
  expect((await inbox(teacher)).rows[0].last.excerpt).toBe("Is a<b && c right?");

  const table = `${"|a".repeat(500)}\n${"|-".repeat(500)}\n${"a\n".repeat(900)}`;
  const links = `[a]: https://example.org/${"x".repeat(1000)}\n\n${"[a] ".repeat(150)}`;
  for (const text of [table, links]) {
    await expect(ask(ada, { ...QUESTION, text })).rejects.toMatchObject(refusal("commentTooLarge"));
  }
});

test("a question is unread until opened, and two of the staff don't both answer it", async () => {
  const { teacher, assistant, ada } = await newClass(open);
  const input = { board: Array(9).fill(".........") };
  const { id } = await ask(ada, { ...QUESTION, input });
  const question = await getConversation(assistant, id);
  expect(question).toMatchObject({ source: QUESTION.source, input });
  expect(await unread(ada, teacher, assistant)).toEqual([0, 1, 1]);
  await read(assistant, id);
  expect(await unread(teacher, assistant)).toEqual([1, 0]);
  expect((await inbox(teacher, { show: "waiting" })).rows).toMatchObject([
    { id, isUnread: true, readers: [{ name: "Assistant" }] },
  ]);

  await expect(reply(teacher, id, { text: "x", line: 3 })).rejects.toThrow(
    "There is no line 3: this code ends at line 2.",
  );
  const after = question.conversation.last.id;
  const first = await reply(assistant, id, { text: "Boxes", line: 2, after });
  await expect(reply(teacher, id, { text: "Boxes!", after })).rejects.toThrow(/^Assistant has/);
  expect(await unread(ada, teacher, assistant)).toEqual([1, 0, 0]);
  expect((await inbox(teacher)).rows).toMatchObject([
    { isWaiting: false, answeredBy: "Assistant" },
  ]);

  await reply(teacher, id, { text: "And rows", after: first.id });
  await markRead(ada, id, first.id);
  expect(await unread(ada)).toEqual([1]);
  await read(ada, id);
  const thanks = await reply(ada, id, { text: "Thanks" });
  expect(await unread(ada, teacher, assistant)).toEqual([0, 1, 1]);
  await expect(closeConversation(teacher, id, first.id)).rejects.toMatchObject({
    kind: "conflict",
  });
  await closeConversation(teacher, id, thanks.id);
  expect(await idsIn(assistant, { show: "waiting" })).toEqual([]);
});

test("one inbox pages through all of someone's classes, and each question goes to one", async () => {
  const [one, two] = [await newClass(open), await newClass(open)];
  await open.site.db.membership.createMany({
    data: [
      { classId: two.classId, userId: one.assistant.actor.id, role: "assistant" },
      { classId: two.classId, userId: one.ada.actor.id, role: "learner" },
    ],
  });
  const asked = [];
  for (const { classId } of [one, two, one]) {
    asked.push((await ask(one.ada, { ...QUESTION, classId })).id);
  }
  const { nextCursor: cursor, rows } = await inbox(one.assistant, { show: "waiting", limit: 2 });
  const rest = await idsIn(one.assistant, { show: "waiting", cursor });
  expect([...rows.map(({ id }) => id), ...rest]).toEqual(asked);
  expect(await idsIn(two.teacher)).toEqual([asked[1]]);

  await one.setRound();
  await expect(ask(one.ada, { ...QUESTION, classId: two.classId })).rejects.toMatchObject(
    refusal("notThatClass"),
  );
  await expect(ask(await open.newCaller(), QUESTION)).rejects.toThrow(/nobody to ask/);
});

test("the same key posts once, and one learner can't fill the inbox", async () => {
  const { teacher, ada, bob } = await newClass(open);
  const id = await failed(bob);
  const send = () => commentOnSubmission(teacher, id, { text: "Once" }, "key");
  await Promise.all([send(), send(), commentOnSubmission(bob, id, { text: "Mine" }, "key")]);
  await send();
  expect((await getComments(bob, id)).rows.map(({ text }) => text).sort()).toEqual([
    "Mine",
    "Once",
  ]);

  for (let count = 0; count < COMMENT_LIMITS.waiting; count++) {
    await ask(ada, QUESTION);
    await open.site.limits.refund("questions", ada.actor.id);
  }
  const tries = await Promise.allSettled(Array.from({ length: 11 }, () => ask(ada, QUESTION)));
  expect(new Set(tries.map((one) => one.status === "rejected" && one.reason.reason.key))).toEqual(
    new Set(["errors.tooManyWaiting", "errors.questionsLimit"]),
  );
  for (const large of [{ source: "x".repeat(200_000) }, { input: { board: "x".repeat(70_000) } }]) {
    await expect(ask(bob, { ...QUESTION, ...large })).rejects.toMatchObject({ kind: "too_large" });
  }
});

test("in a contest an answer can go to everyone, without the question", async () => {
  const { setRound, assistant, ada, bob } = await newClass(open);
  const answer = { text: "Boards are 9 by 9.", announce: true };
  const before = await ask(ada, QUESTION);
  await expect(reply(assistant, before.id, answer)).rejects.toMatchObject(refusal("notInContest"));

  const roundId = await setRound({ kind: "contest" });
  const { id } = await ask(ada, QUESTION);
  await expect(reply(ada, id, answer)).rejects.toMatchObject({ kind: "forbidden" });
  await reply(assistant, id, answer, "key");
  await reply(assistant, id, answer, "key");
  expect((await getRound(bob, roundId)).announcements).toMatchObject([{ text: answer.text }]);
  await expect(getConversation(bob, id)).rejects.toMatchObject({ kind: "not_found" });
});

test("an exam hides comments until its release, closes earlier ones, and lets answers through", async () => {
  const { db } = open.site;
  const { setRound, classId, teacher, ada } = await newClass(open);
  const earlier = await ask(ada, QUESTION);
  await reply(teacher, earlier.id, { text: "The solution" });
  await db.conversation.update({ where: earlier, data: { createdAt: inMinutes(-90) } });
  const assisted = await newClass(open);
  const seat = { classId: assisted.classId, userId: ada.actor.id, role: "assistant" as const };
  await db.membership.create({ data: seat });
  const toAda = await ask(assisted.bob, QUESTION);
  await saveReply(ada, "Notes");
  const where = { id: await setRound() };
  const sittings = { create: { userId: ada.actor.id, startedAt: inMinutes(-1) } };
  await db.round.update({ where, data: { hideResults: true, closedBook: true, sittings } });

  const submissionId = await failed(ada);
  const silent = await getComments(ada, submissionId);
  const comment = { ...(await renderComment(open.site, "Wrong")), authorId: teacher.actor.id };
  await db.$transaction((tx) =>
    addComments(open.site, tx, { classId, submissionIds: [submissionId] }, comment),
  );
  expect(await getComments(ada, submissionId)).toEqual(silent);
  for (const { id } of [earlier, toAda]) {
    await expect(getConversation(ada, id)).rejects.toMatchObject(refusal("closedByExam"));
  }
  expect((await listSavedReplies(ada)).rows).toEqual([]);
  expect([await unread(ada), await idsIn(ada)]).toEqual([[0], []]);

  const { id } = await ask(ada, QUESTION);
  await reply(teacher, id, { text: "Read it again" });
  expect([await unread(ada), await idsIn(ada)]).toEqual([[1], [id]]);
  expect(await db.submission.count({ where: { userId: ada.actor.id } })).toBe(1);

  await db.round.update({ where, data: { endsAt: inMinutes(0), releasedAt: inMinutes(0) } });
  expect(await unread(ada)).toEqual([4]);
  expect((await getComments(ada, submissionId)).rows).toMatchObject([{ text: "Wrong" }]);
});

test("saved replies are each staff member's own", async () => {
  const { teacher, assistant, ada } = await newClass(open);
  const saved = await saveReply(assistant, "Check the boxes");
  await saveReply(assistant, "Check the boxes");
  await expect(saveReply(ada, "Mine")).rejects.toMatchObject({ kind: "forbidden" });
  await expect(deleteSavedReply(teacher, saved.id)).rejects.toMatchObject({ kind: "not_found" });
  expect((await listSavedReplies(teacher)).rows).toEqual([]);
  expect((await listSavedReplies(assistant)).rows).toEqual([saved]);
  await deleteSavedReply(assistant, saved.id);
  expect((await listSavedReplies(assistant)).rows).toEqual([]);
});

test("Markdown keeps HTML as text, links to images, and can't be nested without end", async () => {
  expect(renderCommentMarkdown("Use `a` in List<int> ![see](https://example.org/a.png)")).toBe(
    '<p dir="auto">Use <code>a</code> in List&#x3C;int> <a href="https://example.org/a.png">see</a></p>',
  );
  for (const level of [">", "- ", "> 1. "]) {
    await expect(renderComment(open.site, level.repeat(700))).rejects.toThrow(/at most 50 deep/);
  }
});

test("nothing in a comment runs or is fetched", async () => {
  const piece = fc.constantFrom(
    ...["<script>", "<img src=x onerror=y>", "<iframe src=//a>", "<style>", "<!--", "</p>"],
    ...["![a](", "[a](", ")", "![a][r]", "[r]: ", "javascript:x", "//example.org/a", "data:,a"],
    ...["\n", "\n\n", "```", "`", "> ", "- ", "|", " ", "<", ">", '"'],
  );
  const elementsOf = ({ children = [] }) => children.flatMap((one) => [one, ...elementsOf(one)]);
  await fc.assert(
    fc.property(fc.array(piece, { size: "medium" }), (pieces) => {
      const tree = fromHtml(renderCommentMarkdown(pieces.join("")), { fragment: true });
      for (const { tagName = "", properties = {} } of elementsOf(tree)) {
        expect(tagName).not.toMatch(/^(script|img|iframe|style)$/);
        expect(Object.keys(properties).join(" ")).not.toMatch(/\b(on|src|style)/);
        expect(properties.href ?? "").not.toMatch(/^(javascript|data):/);
      }
    }),
    { seed: 19, numRuns: 100 },
  );
});
