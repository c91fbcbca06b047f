-- AlterTable
ALTER TABLE "LtiCourse" ADD COLUMN "rosterFailure" TEXT;
ALTER TABLE "LtiCourse" ADD COLUMN "rosterSyncedAt" DATETIME;

-- AlterTable
ALTER TABLE "LtiLink" ADD COLUMN "failure" TEXT;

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

-- CreateIndex
CREATE INDEX "LtiScore_linkId_changes_idx" ON "LtiScore"("linkId", "changes");

-- CreateIndex
CREATE INDEX "LtiScore_userId_idx" ON "LtiScore"("userId");
