/** All that a person's export holds. Every column is named, so that a new one doesn't leave unseen. */
import { signInNameOf } from "#core/accounts/login.ts";
import type { Message } from "#core/messages/message.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { ownConversations } from "../comments/scopes.ts";
import type { Database } from "../platform/database/database.ts";
import { giveWay } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { showingGrades } from "../rounds/hidden-results.ts";
import { ownSubmissions } from "./own-submissions.ts";

interface Part {
  /** The tables that it covers. A test holds that each one about a person is covered, or says why not. */
  tables: Prisma.ModelName[];
  read: (caller: Caller, userId: string) => AsyncIterable<object>;
}

interface Page {
  skip: number;
  take: number;
}

/** Few, as a row may hold a program. */
const ROWS_A_READ = 50;

function columns<Name extends string>(...names: Name[]): Record<Name, true> {
  return Object.fromEntries(names.map((name) => [name, true])) as Record<Name, true>;
}

function few(
  table: Prisma.ModelName,
  read: (db: Database, where: { userId: string }) => Promise<object[]>,
): Part {
  return {
    tables: [table],
    async *read({ site }, userId) {
      yield* await read(site.db, { userId });
    },
  };
}

function many(
  table: Prisma.ModelName,
  read: (db: Database, userId: string, page: Page, caller: Caller) => Promise<object[]>,
): Part {
  return {
    tables: [table],
    async *read(caller, userId) {
      for (let skip = 0; ; skip += ROWS_A_READ) {
        const rows = await read(caller.site.db, userId, { skip, take: ROWS_A_READ }, caller);
        yield* rows;
        if (rows.length < ROWS_A_READ) return;
        await giveWay();
      }
    },
  };
}

const CLASS = { class: { select: columns("id", "name") } };
const ROUND = { round: { select: columns("id", "title") } };
const ROSTER = columns("studentId", "login", "lmsId", "section");
const COMMENT = columns("conversationId", "createdAt", "line", "text");
const BY_DRAFT = [{ problemSlug: "asc" }, { language: "asc" }] as const;

export const OWN_DATA: Record<string, Part> = {
  account: few("User", async (db, { userId: id }) => {
    const select = {
      ...columns("id", "name", "alias", "email", "emailVerified", "login", "image", "role"),
      ...columns("locale", "notifyAnswers", "notifyGrades", "createdAt", "updatedAt"),
    };
    const users = await db.user.findMany({ where: { id }, select });
    return users.map((user) => ({ ...user, email: signInNameOf(user.email) }));
  }),
  signInMethods: few("Account", (db, where) =>
    db.account.findMany({ where, select: columns("providerId", "accountId", "createdAt") }),
  ),
  lmsIdentities: few("LtiIdentity", (db, where) =>
    db.ltiIdentity.findMany({ where, select: columns("issuer", "subject", "launchedAt") }),
  ),
  gradesSentToLms: few("LtiScore", async (db, { userId }) => {
    const scores = await db.ltiScore.findMany({
      where: { userId, sentAt: { not: null }, link: { round: showingGrades() } },
      select: { link: { select: ROUND }, percent: true, sentAt: true },
    });
    return scores.map(({ link, ...score }) => ({ ...link, ...score }));
  }),
  sessions: few("Session", (db, where) =>
    db.session.findMany({
      where,
      select: columns("createdAt", "expiresAt", "ipAddress", "userAgent"),
    }),
  ),
  tokens: few("PersonalToken", (db, where) =>
    db.personalToken.findMany({ where, select: columns("name", "createdAt") }),
  ),
  classes: few("Membership", (db, where) =>
    db.membership.findMany({ where, select: { ...CLASS, role: true, ...ROSTER } }),
  ),
  absences: few("Absence", (db, where) =>
    db.absence.findMany({ where, select: { ...CLASS, since: true, until: true, ...ROSTER } }),
  ),
  extensions: few("Extension", (db, where) =>
    db.extension.findMany({ where, select: { ...ROUND, endsAt: true } }),
  ),
  overrides: few("Override", (db, { userId }) =>
    db.override.findMany({
      where: { userId, round: showingGrades() },
      select: { ...ROUND, ...columns("problemSlug", "score", "outOf", "comment") },
    }),
  ),
  sittings: few("Sitting", (db, where) =>
    db.sitting.findMany({ where, select: { ...ROUND, ...columns("startedAt", "timeFactor") } }),
  ),
  examLog: few("ExamEvent", (db, where) =>
    db.examEvent.findMany({
      where,
      select: { ...ROUND, ...columns("kind", "at", "address", "browser") },
    }),
  ),
  submissions: { tables: ["Submission"], read: ownSubmissions },
  savedCode: many("Draft", (db, userId, page) =>
    db.draft.findMany({
      where: { userId },
      orderBy: [...BY_DRAFT],
      ...page,
      select: columns("problemSlug", "language", "editedAt", "source"),
    }),
  ),
  earlierCode: many("EarlierDraft", (db, userId, page) =>
    db.earlierDraft.findMany({
      where: { userId },
      orderBy: [...BY_DRAFT, { number: "asc" }],
      ...page,
      select: columns("problemSlug", "language", "keptAt", "source"),
    }),
  ),
  hintsOpened: few("HintsOpened", (db, where) =>
    db.hintsOpened.findMany({ where, select: columns("problemSlug", "count") }),
  ),
  conversations: many("Conversation", async (db, _userId, page, caller) =>
    db.conversation.findMany({
      where: await ownConversations(caller),
      orderBy: { id: "asc" },
      ...page,
      select: columns(
        "id",
        "problemSlug",
        "submissionId",
        "createdAt",
        "language",
        "source",
        "input",
      ),
    }),
  ),
  commentsWritten: many("Comment", (db, authorId, page) =>
    db.comment.findMany({ where: { authorId }, orderBy: { id: "asc" }, ...page, select: COMMENT }),
  ),
  commentsReceived: many("Comment", async (db, _userId, page, caller) =>
    db.comment.findMany({
      where: { isByStaff: true, conversation: await ownConversations(caller) },
      orderBy: { id: "asc" },
      ...page,
      select: COMMENT,
    }),
  ),
  conversationsRead: few("ConversationReader", (db, where) =>
    db.conversationReader.findMany({ where, select: columns("conversationId", "readAt") }),
  ),
  savedReplies: few("SavedReply", (db, where) =>
    db.savedReply.findMany({ where, select: columns("text") }),
  ),
  waitingMail: few("Mail", (db, where) =>
    db.mail.findMany({ where, select: columns("kind", "createdAt", "dueAt") }),
  ),
  ownProblems: few("Problem", (db, { userId: ownerId }) =>
    db.problem.findMany({ where: { ownerId }, select: columns("slug", "createdAt") }),
  ),
  sharedProblems: few("ProblemEditor", (db, where) =>
    db.problemEditor.findMany({ where, select: columns("problemSlug") }),
  ),
  studyPaths: few("StudyPath", (db, { userId: ownerId }) =>
    db.studyPath.findMany({ where: { ownerId }, select: columns("title", "summary") }),
  ),
  uploads: few("ImportBatch", (db, where) =>
    db.importBatch.findMany({ where, select: columns("name", "createdAt") }),
  ),
  // Only what sort of change it was: the sentence names other people, and scores that may be hidden.
  auditRecord: many("AuditEntry", async (db, userId, page) => {
    const entries = await db.auditEntry.findMany({
      where: { OR: [{ actorId: userId }, { message: { contains: `Id":"${userId}"` } }] },
      orderBy: { id: "asc" },
      ...page,
    });
    return entries.map(({ at, actorId, problemSlug, message }) => {
      const change = (JSON.parse(message) as Message).key.replace("audit.", "");
      return { at, change, byYou: actorId === userId, problemSlug };
    });
  }),
};
