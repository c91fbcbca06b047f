-- AlterTable
ALTER TABLE "LtiCourse" ADD COLUMN     "rosterFailure" TEXT COLLATE "C",
ADD COLUMN     "rosterSyncedAt" TIMESTAMP(3);

-- AlterTable
ALTER TABLE "LtiLink" ADD COLUMN     "failure" TEXT COLLATE "C";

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

-- CreateIndex
CREATE INDEX "LtiScore_linkId_changes_idx" ON "LtiScore"("linkId", "changes");

-- CreateIndex
CREATE INDEX "LtiScore_userId_idx" ON "LtiScore"("userId");

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_linkId_fkey" FOREIGN KEY ("linkId") REFERENCES "LtiLink"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LtiScore" ADD CONSTRAINT "LtiScore_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
