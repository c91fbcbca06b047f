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

-- CreateIndex
CREATE INDEX "NamedMistake_roundId_idx" ON "NamedMistake"("roundId");

-- CreateIndex
CREATE INDEX "KeptAnswer_problemSlug_idx" ON "KeptAnswer"("problemSlug");

-- CreateIndex
CREATE INDEX "KeptMatch_answerId_idx" ON "KeptMatch"("answerId");
