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

-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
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
INSERT INTO "new_Round" ("classId", "counted", "description", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt") SELECT "classId", "counted", "description", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt" FROM "Round";
DROP TABLE "Round";
ALTER TABLE "new_Round" RENAME TO "Round";
CREATE INDEX "Round_classId_idx" ON "Round"("classId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "Sitting_userId_idx" ON "Sitting"("userId");

-- CreateIndex
CREATE INDEX "ExamEvent_roundId_id_idx" ON "ExamEvent"("roundId", "id");

-- CreateIndex
CREATE INDEX "ExamEvent_userId_idx" ON "ExamEvent"("userId");
