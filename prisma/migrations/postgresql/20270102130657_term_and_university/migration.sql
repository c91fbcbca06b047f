-- CreateEnum
CREATE TYPE "ExamEventKind" AS ENUM ('start', 'sign_in');

-- CreateEnum
CREATE TYPE "MailKind" AS ENUM ('reset', 'verification', 'invitation', 'answer', 'grade');

-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "archivedAt" TIMESTAMP(3),
ADD COLUMN     "copyKey" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Membership" ADD COLUMN     "isConfirmed" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Problem" ADD COLUMN     "archivedAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "accessCode" TEXT COLLATE "C" NOT NULL DEFAULT '',
ADD COLUMN     "autoSubmit" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "closedBook" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "description" TEXT COLLATE "C" NOT NULL DEFAULT '',
ADD COLUMN     "hideResults" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "maxSubmissions" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "releasedAt" TIMESTAMP(3),
ADD COLUMN     "revealTests" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "timerMinutes" INTEGER NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Task" ADD COLUMN     "again" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "locale" TEXT COLLATE "C",
ADD COLUMN     "notifyAnswers" BOOLEAN NOT NULL DEFAULT true,
ADD COLUMN     "notifyGrades" BOOLEAN NOT NULL DEFAULT true;

-- CreateTable
CREATE TABLE "SignOnProvider" (
    "id" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "issuer" TEXT COLLATE "C" NOT NULL,
    "clientId" TEXT COLLATE "C" NOT NULL,
    "clientSecret" TEXT COLLATE "C" NOT NULL,
    "domains" TEXT COLLATE "C" NOT NULL,
    "passwordsOff" BOOLEAN NOT NULL,

    CONSTRAINT "SignOnProvider_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Conversation" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "submissionId" TEXT COLLATE "C",
    "roundId" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "lastCommentId" TEXT COLLATE "C" NOT NULL,
    "isUnread" BOOLEAN NOT NULL DEFAULT false,
    "isWaiting" BOOLEAN,
    "answeredById" TEXT COLLATE "C",
    "language" TEXT COLLATE "C",
    "input" TEXT COLLATE "C",
    "source" TEXT COLLATE "C",

    CONSTRAINT "Conversation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" TEXT COLLATE "C" NOT NULL,
    "conversationId" TEXT COLLATE "C" NOT NULL,
    "authorId" TEXT COLLATE "C",
    "isByStaff" BOOLEAN NOT NULL,
    "line" INTEGER,
    "isAnnounced" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "idempotencyKey" TEXT COLLATE "C",
    "text" TEXT COLLATE "C" NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ConversationReader" (
    "conversationId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "readAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "ConversationReader_pkey" PRIMARY KEY ("conversationId","userId")
);

-- CreateTable
CREATE TABLE "SavedReply" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SavedReply_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RoundDescription" (
    "roundId" TEXT COLLATE "C" NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "RoundDescription_pkey" PRIMARY KEY ("roundId")
);

-- CreateTable
CREATE TABLE "StudyPath" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C",
    "ownerId" TEXT COLLATE "C",
    "title" TEXT COLLATE "C" NOT NULL,
    "summary" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "StudyPath_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PathStep" (
    "pathId" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "PathStep_pkey" PRIMARY KEY ("pathId","problemSlug")
);

-- CreateTable
CREATE TABLE "Sitting" (
    "roundId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "startedAt" TIMESTAMP(3),
    "timeFactor" DOUBLE PRECISION NOT NULL DEFAULT 1,
    "handedInFor" TIMESTAMP(3),

    CONSTRAINT "Sitting_pkey" PRIMARY KEY ("roundId","userId")
);

-- CreateTable
CREATE TABLE "HandIn" (
    "submissionId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "HandIn_pkey" PRIMARY KEY ("submissionId")
);

-- CreateTable
CREATE TABLE "ExamEvent" (
    "id" TEXT COLLATE "C" NOT NULL,
    "roundId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "kind" "ExamEventKind" NOT NULL,
    "at" TIMESTAMP(3) NOT NULL,
    "address" TEXT COLLATE "C" NOT NULL,
    "browser" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "ExamEvent_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiScore" (
    "linkId" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "changes" INTEGER NOT NULL DEFAULT 0,
    "percent" DOUBLE PRECISION,
    "confirmed" BOOLEAN NOT NULL DEFAULT true,
    "sentAt" TIMESTAMP(3),
    "faults" INTEGER NOT NULL DEFAULT 0,
    "retryAt" TIMESTAMP(3),
    "failure" TEXT COLLATE "C",

    CONSTRAINT "LtiScore_pkey" PRIMARY KEY ("linkId","userId")
);

-- CreateTable
CREATE TABLE "LtiPlatform" (
    "id" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "issuer" TEXT COLLATE "C" NOT NULL,
    "clientId" TEXT COLLATE "C" NOT NULL,
    "deploymentIds" TEXT COLLATE "C" NOT NULL,
    "authorizationUrl" TEXT COLLATE "C" NOT NULL,
    "tokenUrl" TEXT COLLATE "C" NOT NULL,
    "tokenAudience" TEXT COLLATE "C",
    "keysUrl" TEXT COLLATE "C" NOT NULL,
    "refusedDeployment" TEXT COLLATE "C",
    "launchedAt" TIMESTAMP(3),
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "LtiPlatform_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiIdentity" (
    "issuer" TEXT COLLATE "C" NOT NULL,
    "subject" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "launchedAt" TIMESTAMP(3),

    CONSTRAINT "LtiIdentity_pkey" PRIMARY KEY ("issuer","subject")
);

-- CreateTable
CREATE TABLE "LtiCourse" (
    "id" TEXT COLLATE "C" NOT NULL,
    "platformId" TEXT COLLATE "C" NOT NULL,
    "deploymentId" TEXT COLLATE "C" NOT NULL,
    "contextId" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C" NOT NULL,
    "rosterUrl" TEXT COLLATE "C",
    "lineItemsUrl" TEXT COLLATE "C",
    "gradeScopes" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "rosterSyncedAt" TIMESTAMP(3),
    "rosterFailure" TEXT COLLATE "C",

    CONSTRAINT "LtiCourse_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiLink" (
    "id" TEXT COLLATE "C" NOT NULL,
    "courseId" TEXT COLLATE "C" NOT NULL,
    "roundId" TEXT COLLATE "C" NOT NULL,
    "namedRoundId" TEXT COLLATE "C",
    "resourceLinkId" TEXT COLLATE "C",
    "lineItemUrl" TEXT COLLATE "C",
    "failure" TEXT COLLATE "C",

    CONSTRAINT "LtiLink_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiKey" (
    "id" TEXT COLLATE "C" NOT NULL,
    "publicKey" TEXT COLLATE "C" NOT NULL,
    "privateKey" TEXT COLLATE "C",
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "retiredAt" TIMESTAMP(3),

    CONSTRAINT "LtiKey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "LtiRegistrationLink" (
    "digest" TEXT COLLATE "C" NOT NULL,
    "adminId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LtiRegistrationLink_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "LtiNonce" (
    "id" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "LtiNonce_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Mail" (
    "id" TEXT COLLATE "C" NOT NULL,
    "kind" "MailKind" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "locale" TEXT COLLATE "C",
    "classId" TEXT COLLATE "C",
    "conversationId" TEXT COLLATE "C",
    "roundId" TEXT COLLATE "C",
    "scoreBefore" DOUBLE PRECISION,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "dueAt" TIMESTAMP(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "fault" TEXT COLLATE "C",

    CONSTRAINT "Mail_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MailedLink" (
    "digest" TEXT COLLATE "C" NOT NULL,
    "kind" "MailKind" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "expiresAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "MailedLink_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "SharedInput" (
    "roundId" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "key" TEXT COLLATE "C" NOT NULL,
    "input" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SharedInput_pkey" PRIMARY KEY ("roundId","problemSlug","key")
);

-- CreateTable
CREATE TABLE "Diagnosis" (
    "judgingId" TEXT COLLATE "C" NOT NULL,
    "versionHash" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C",
    "inputKey" TEXT COLLATE "C",
    "inputSize" INTEGER,
    "trials" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "Diagnosis_pkey" PRIMARY KEY ("judgingId")
);

-- CreateTable
CREATE TABLE "NamedMistake" (
    "id" TEXT COLLATE "C" NOT NULL,
    "roundId" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "symptoms" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "NamedMistake_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SentAnswer" (
    "roundId" TEXT COLLATE "C" NOT NULL,
    "digest" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "SentAnswer_pkey" PRIMARY KEY ("roundId","digest","userId")
);

-- CreateTable
CREATE TABLE "KeptAnswer" (
    "id" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "text" TEXT COLLATE "C" NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL DEFAULT '',
    "symptoms" TEXT COLLATE "C" NOT NULL,
    "inputs" TEXT COLLATE "C" NOT NULL,
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "KeptAnswer_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "KeptMatch" (
    "submissionId" TEXT COLLATE "C" NOT NULL,
    "answerId" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "KeptMatch_pkey" PRIMARY KEY ("submissionId","answerId")
);

-- CreateTable
CREATE TABLE "Charge" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "kilobytes" INTEGER NOT NULL,

    CONSTRAINT "Charge_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Unused" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "since" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Unused_pkey" PRIMARY KEY ("hash")
);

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

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Conversation" ADD CONSTRAINT "Conversation_answeredById_fkey" FOREIGN KEY ("answeredById") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConversationReader" ADD CONSTRAINT "ConversationReader_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ConversationReader" ADD CONSTRAINT "ConversationReader_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SavedReply" ADD CONSTRAINT "SavedReply_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RoundDescription" ADD CONSTRAINT "RoundDescription_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPath" ADD CONSTRAINT "StudyPath_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPath" ADD CONSTRAINT "StudyPath_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PathStep" ADD CONSTRAINT "PathStep_pathId_fkey" FOREIGN KEY ("pathId") REFERENCES "StudyPath"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PathStep" ADD CONSTRAINT "PathStep_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Sitting" ADD CONSTRAINT "Sitting_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "HandIn" ADD CONSTRAINT "HandIn_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExamEvent" ADD CONSTRAINT "ExamEvent_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ExamEvent" ADD CONSTRAINT "ExamEvent_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "LtiLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiIdentity" ADD CONSTRAINT "LtiIdentity_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiCourse" ADD CONSTRAINT "LtiCourse_platformId_fkey" FOREIGN KEY ("platformId") REFERENCES "LtiPlatform"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiCourse" ADD CONSTRAINT "LtiCourse_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiLink" ADD CONSTRAINT "LtiLink_courseId_fkey" FOREIGN KEY ("courseId") REFERENCES "LtiCourse"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiLink" ADD CONSTRAINT "LtiLink_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiRegistrationLink" ADD CONSTRAINT "LtiRegistrationLink_adminId_fkey" FOREIGN KEY ("adminId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MailedLink" ADD CONSTRAINT "MailedLink_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SharedInput" ADD CONSTRAINT "SharedInput_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SharedInput" ADD CONSTRAINT "SharedInput_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Diagnosis" ADD CONSTRAINT "Diagnosis_judgingId_fkey" FOREIGN KEY ("judgingId") REFERENCES "Judging"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NamedMistake" ADD CONSTRAINT "NamedMistake_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "NamedMistake" ADD CONSTRAINT "NamedMistake_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SentAnswer" ADD CONSTRAINT "SentAnswer_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "SentAnswer" ADD CONSTRAINT "SentAnswer_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "KeptAnswer" ADD CONSTRAINT "KeptAnswer_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "KeptMatch" ADD CONSTRAINT "KeptMatch_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "KeptMatch" ADD CONSTRAINT "KeptMatch_answerId_fkey" FOREIGN KEY ("answerId") REFERENCES "KeptAnswer"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Charge" ADD CONSTRAINT "Charge_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
