-- AlterTable
ALTER TABLE "Class" ADD COLUMN "archivedAt" DATETIME;
ALTER TABLE "Class" ADD COLUMN "copyKey" TEXT;

-- AlterTable
ALTER TABLE "Problem" ADD COLUMN "archivedAt" DATETIME;

-- CreateTable
CREATE TABLE "SignOnProvider" (
    "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
    "name" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "clientSecret" TEXT NOT NULL,
    "domains" TEXT NOT NULL,
    "passwordsOff" BOOLEAN NOT NULL
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "problemSlug" TEXT NOT NULL,
    "submissionId" TEXT,
    "roundId" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastCommentId" TEXT NOT NULL,
    "isUnread" BOOLEAN NOT NULL DEFAULT false,
    "isWaiting" BOOLEAN,
    "answeredById" TEXT,
    "language" TEXT,
    "input" TEXT,
    "source" TEXT,
    CONSTRAINT "Conversation_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Conversation_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Conversation_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Conversation_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Conversation_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE SET NULL ON UPDATE CASCADE,
    CONSTRAINT "Conversation_answeredById_fkey" FOREIGN KEY ("answeredById") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "conversationId" TEXT NOT NULL,
    "authorId" TEXT,
    "isByStaff" BOOLEAN NOT NULL,
    "line" INTEGER,
    "isAnnounced" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "idempotencyKey" TEXT,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL,
    CONSTRAINT "Comment_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ConversationReader" (
    "conversationId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "readAt" DATETIME NOT NULL,

    PRIMARY KEY ("conversationId", "userId"),
    CONSTRAINT "ConversationReader_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ConversationReader_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SavedReply" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    CONSTRAINT "SavedReply_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "RoundDescription" (
    "roundId" TEXT NOT NULL PRIMARY KEY,
    "html" TEXT NOT NULL,
    CONSTRAINT "RoundDescription_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "StudyPath" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT,
    "ownerId" TEXT,
    "title" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    CONSTRAINT "StudyPath_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "StudyPath_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User" ("id") ON DELETE SET NULL ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "PathStep" (
    "pathId" TEXT NOT NULL,
    "problemSlug" TEXT NOT NULL,
    "position" INTEGER NOT NULL,

    PRIMARY KEY ("pathId", "problemSlug"),
    CONSTRAINT "PathStep_pathId_fkey" FOREIGN KEY ("pathId") REFERENCES "StudyPath" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "PathStep_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Sitting" (
    "roundId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "startedAt" DATETIME,
    "timeFactor" REAL NOT NULL DEFAULT 1,
    "handedInFor" DATETIME,

    PRIMARY KEY ("roundId", "userId"),
    CONSTRAINT "Sitting_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Sitting_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "HandIn" (
    "submissionId" TEXT NOT NULL PRIMARY KEY,
    CONSTRAINT "HandIn_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "ExamEvent" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "roundId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "at" DATETIME NOT NULL,
    "address" TEXT NOT NULL,
    "browser" TEXT NOT NULL,
    CONSTRAINT "ExamEvent_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "ExamEvent_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiScore" (
    "linkId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "changes" INTEGER NOT NULL DEFAULT 0,
    "percent" REAL,
    "confirmed" BOOLEAN NOT NULL DEFAULT true,
    "sentAt" DATETIME,
    "faults" INTEGER NOT NULL DEFAULT 0,
    "retryAt" DATETIME,
    "failure" TEXT,

    PRIMARY KEY ("linkId", "userId"),
    CONSTRAINT "LtiScore_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "LtiLink" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiPlatform" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "issuer" TEXT NOT NULL,
    "clientId" TEXT NOT NULL,
    "deploymentIds" TEXT NOT NULL,
    "authorizationUrl" TEXT NOT NULL,
    "tokenUrl" TEXT NOT NULL,
    "tokenAudience" TEXT,
    "keysUrl" TEXT NOT NULL,
    "refusedDeployment" TEXT,
    "launchedAt" DATETIME,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateTable
CREATE TABLE "LtiIdentity" (
    "issuer" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "launchedAt" DATETIME,

    PRIMARY KEY ("issuer", "subject"),
    CONSTRAINT "LtiIdentity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiCourse" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "platformId" TEXT NOT NULL,
    "deploymentId" TEXT NOT NULL,
    "contextId" TEXT NOT NULL,
    "classId" TEXT NOT NULL,
    "rosterUrl" TEXT,
    "lineItemsUrl" TEXT,
    "gradeScopes" TEXT NOT NULL DEFAULT '',
    "rosterSyncedAt" DATETIME,
    "rosterFailure" TEXT,
    CONSTRAINT "LtiCourse_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiCourse_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiLink" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "courseId" TEXT NOT NULL,
    "roundId" TEXT NOT NULL,
    "namedRoundId" TEXT,
    "resourceLinkId" TEXT,
    "lineItemUrl" TEXT,
    "failure" TEXT,
    CONSTRAINT "LtiLink_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "LtiLink_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiKey" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "publicKey" TEXT NOT NULL,
    "privateKey" TEXT,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "retiredAt" DATETIME
);

-- CreateTable
CREATE TABLE "LtiRegistrationLink" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "adminId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "LtiRegistrationLink_adminId_fkey" FOREIGN KEY ("adminId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "LtiNonce" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "expiresAt" DATETIME NOT NULL
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "locale" TEXT,
    "classId" TEXT,
    "conversationId" TEXT,
    "roundId" TEXT,
    "scoreBefore" REAL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" DATETIME,
    "tries" INTEGER NOT NULL DEFAULT 0,
    "fault" TEXT,
    CONSTRAINT "Mail_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mail_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mail_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Mail_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "MailedLink" (
    "digest" TEXT NOT NULL PRIMARY KEY,
    "kind" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "expiresAt" DATETIME NOT NULL,
    CONSTRAINT "MailedLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SharedInput" (
    "roundId" TEXT NOT NULL,
    "problemSlug" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "input" TEXT NOT NULL,

    PRIMARY KEY ("roundId", "problemSlug", "key"),
    CONSTRAINT "SharedInput_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SharedInput_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Diagnosis" (
    "judgingId" TEXT NOT NULL PRIMARY KEY,
    "versionHash" TEXT NOT NULL,
    "digest" TEXT,
    "inputKey" TEXT,
    "inputSize" INTEGER,
    "trials" TEXT NOT NULL,
    CONSTRAINT "Diagnosis_judgingId_fkey" FOREIGN KEY ("judgingId") REFERENCES "Judging" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "NamedMistake" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "roundId" TEXT NOT NULL,
    "problemSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "symptoms" TEXT NOT NULL,
    CONSTRAINT "NamedMistake_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "NamedMistake_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "SentAnswer" (
    "roundId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "userId" TEXT NOT NULL,

    PRIMARY KEY ("roundId", "digest", "userId"),
    CONSTRAINT "SentAnswer_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "SentAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "KeptAnswer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "problemSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL DEFAULT '',
    "symptoms" TEXT NOT NULL,
    "inputs" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "KeptAnswer_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "KeptMatch" (
    "submissionId" TEXT NOT NULL,
    "answerId" TEXT NOT NULL,

    PRIMARY KEY ("submissionId", "answerId"),
    CONSTRAINT "KeptMatch_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "KeptMatch_answerId_fkey" FOREIGN KEY ("answerId") REFERENCES "KeptAnswer" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Charge" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "kilobytes" INTEGER NOT NULL,
    CONSTRAINT "Charge_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Unused" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "since" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Membership" (
    "classId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "isConfirmed" BOOLEAN NOT NULL DEFAULT false,
    "studentId" TEXT,
    "login" TEXT,
    "lmsId" TEXT,
    "section" TEXT,

    PRIMARY KEY ("classId", "userId"),
    CONSTRAINT "Membership_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE,
    CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Membership" ("classId", "lmsId", "login", "role", "section", "studentId", "userId") SELECT "classId", "lmsId", "login", "role", "section", "studentId", "userId" FROM "Membership";
DROP TABLE "Membership";
ALTER TABLE "new_Membership" RENAME TO "Membership";
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");
CREATE TABLE "new_Round" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "classId" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "description" TEXT NOT NULL DEFAULT '',
    "timeZone" TEXT NOT NULL,
    "startsAt" DATETIME NOT NULL,
    "endsAt" DATETIME NOT NULL,
    "languages" TEXT NOT NULL DEFAULT '',
    "feedback" TEXT NOT NULL DEFAULT 'full',
    "counted" TEXT NOT NULL DEFAULT 'best',
    "partialCredit" BOOLEAN NOT NULL DEFAULT false,
    "lateDays" INTEGER NOT NULL DEFAULT 0,
    "latePenalty" INTEGER NOT NULL DEFAULT 0,
    "ranking" TEXT NOT NULL DEFAULT 'icpc',
    "penaltyMinutes" INTEGER NOT NULL DEFAULT 20,
    "freezesAt" DATETIME,
    "freezeLifted" BOOLEAN NOT NULL DEFAULT false,
    "revealedAt" DATETIME,
    "timerMinutes" INTEGER NOT NULL DEFAULT 0,
    "accessCode" TEXT NOT NULL DEFAULT '',
    "maxSubmissions" INTEGER NOT NULL DEFAULT 0,
    "hideResults" BOOLEAN NOT NULL DEFAULT false,
    "releasedAt" DATETIME,
    "revealTests" BOOLEAN NOT NULL DEFAULT false,
    "closedBook" BOOLEAN NOT NULL DEFAULT false,
    "autoSubmit" BOOLEAN NOT NULL DEFAULT false,
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Round_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Round" ("classId", "counted", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt") SELECT "classId", "counted", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt" FROM "Round";
DROP TABLE "Round";
ALTER TABLE "new_Round" RENAME TO "Round";
CREATE INDEX "Round_classId_idx" ON "Round"("classId");
CREATE TABLE "new_Task" (
    "type" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "priority" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'waiting',
    "dueAt" DATETIME,
    "lease" TEXT,
    "faults" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "again" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("type", "subject")
);
INSERT INTO "new_Task" ("dueAt", "faults", "lastError", "lease", "owner", "priority", "status", "subject", "type") SELECT "dueAt", "faults", "lastError", "lease", "owner", "priority", "status", "subject", "type" FROM "Task";
DROP TABLE "Task";
ALTER TABLE "new_Task" RENAME TO "Task";
CREATE INDEX "Task_status_idx" ON "Task"("status");
CREATE TABLE "new_User" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "name" TEXT NOT NULL,
    "alias" TEXT,
    "email" TEXT NOT NULL,
    "login" TEXT,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "role" TEXT NOT NULL DEFAULT 'learner',
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" DATETIME NOT NULL,
    "locale" TEXT,
    "notifyAnswers" BOOLEAN NOT NULL DEFAULT true,
    "notifyGrades" BOOLEAN NOT NULL DEFAULT true
);
INSERT INTO "new_User" ("alias", "createdAt", "email", "emailVerified", "id", "image", "login", "name", "role", "updatedAt") SELECT "alias", "createdAt", "email", "emailVerified", "id", "image", "login", "name", "role", "updatedAt" FROM "User";
DROP TABLE "User";
ALTER TABLE "new_User" RENAME TO "User";
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");
CREATE UNIQUE INDEX "User_login_key" ON "User"("login");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE UNIQUE INDEX "Conversation_submissionId_key" ON "Conversation"("submissionId");

-- CreateIndex
CREATE INDEX "Conversation_userId_isUnread_idx" ON "Conversation"("userId", "isUnread");

-- CreateIndex
CREATE INDEX "Conversation_classId_isWaiting_lastCommentId_idx" ON "Conversation"("classId", "isWaiting", "lastCommentId");

-- CreateIndex
CREATE INDEX "Conversation_problemSlug_idx" ON "Conversation"("problemSlug");

-- CreateIndex
CREATE INDEX "Conversation_roundId_idx" ON "Conversation"("roundId");

-- CreateIndex
CREATE INDEX "Conversation_answeredById_idx" ON "Conversation"("answeredById");

-- CreateIndex
CREATE INDEX "Comment_conversationId_id_idx" ON "Comment"("conversationId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Comment_authorId_idempotencyKey_key" ON "Comment"("authorId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "ConversationReader_userId_idx" ON "ConversationReader"("userId");

-- CreateIndex
CREATE INDEX "SavedReply_userId_idx" ON "SavedReply"("userId");

-- CreateIndex
CREATE INDEX "StudyPath_classId_idx" ON "StudyPath"("classId");

-- CreateIndex
CREATE INDEX "PathStep_problemSlug_idx" ON "PathStep"("problemSlug");

-- CreateIndex
CREATE INDEX "Sitting_userId_idx" ON "Sitting"("userId");

-- CreateIndex
CREATE INDEX "ExamEvent_roundId_id_idx" ON "ExamEvent"("roundId", "id");

-- CreateIndex
CREATE INDEX "ExamEvent_userId_idx" ON "ExamEvent"("userId");

-- CreateIndex
CREATE INDEX "LtiScore_linkId_changes_idx" ON "LtiScore"("linkId", "changes");

-- CreateIndex
CREATE INDEX "LtiScore_userId_idx" ON "LtiScore"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiPlatform_issuer_clientId_key" ON "LtiPlatform"("issuer", "clientId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiIdentity_userId_issuer_key" ON "LtiIdentity"("userId", "issuer");

-- CreateIndex
CREATE UNIQUE INDEX "LtiCourse_classId_key" ON "LtiCourse"("classId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiCourse_platformId_deploymentId_contextId_key" ON "LtiCourse"("platformId", "deploymentId", "contextId");

-- CreateIndex
CREATE INDEX "LtiLink_roundId_idx" ON "LtiLink"("roundId");

-- CreateIndex
CREATE INDEX "LtiLink_namedRoundId_idx" ON "LtiLink"("namedRoundId");

-- CreateIndex
CREATE UNIQUE INDEX "LtiLink_courseId_resourceLinkId_key" ON "LtiLink"("courseId", "resourceLinkId");

-- CreateIndex
CREATE INDEX "LtiNonce_expiresAt_idx" ON "LtiNonce"("expiresAt");

-- CreateIndex
CREATE INDEX "Mail_userId_idx" ON "Mail"("userId");

-- CreateIndex
CREATE INDEX "Mail_kind_dueAt_idx" ON "Mail"("kind", "dueAt");

-- CreateIndex
CREATE INDEX "Mail_conversationId_idx" ON "Mail"("conversationId");

-- CreateIndex
CREATE INDEX "MailedLink_userId_idx" ON "MailedLink"("userId");

-- CreateIndex
CREATE INDEX "NamedMistake_roundId_idx" ON "NamedMistake"("roundId");

-- CreateIndex
CREATE INDEX "KeptAnswer_problemSlug_idx" ON "KeptAnswer"("problemSlug");

-- CreateIndex
CREATE INDEX "KeptMatch_answerId_idx" ON "KeptMatch"("answerId");

-- CreateIndex
CREATE INDEX "Charge_userId_idx" ON "Charge"("userId");
