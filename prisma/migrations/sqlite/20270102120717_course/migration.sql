-- AlterTable
ALTER TABLE "Class" ADD COLUMN "archivedAt" DATETIME;
ALTER TABLE "Class" ADD COLUMN "copyKey" TEXT;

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
    "updatedAt" DATETIME NOT NULL,
    CONSTRAINT "Round_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_Round" ("classId", "counted", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt") SELECT "classId", "counted", "endsAt", "feedback", "freezeLifted", "freezesAt", "id", "kind", "languages", "lateDays", "latePenalty", "partialCredit", "penaltyMinutes", "ranking", "revealedAt", "startsAt", "timeZone", "title", "updatedAt" FROM "Round";
DROP TABLE "Round";
ALTER TABLE "new_Round" RENAME TO "Round";
CREATE INDEX "Round_classId_idx" ON "Round"("classId");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;

-- CreateIndex
CREATE INDEX "StudyPath_classId_idx" ON "StudyPath"("classId");

-- CreateIndex
CREATE INDEX "PathStep_problemSlug_idx" ON "PathStep"("problemSlug");
