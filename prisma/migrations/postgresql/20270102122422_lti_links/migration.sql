-- AlterTable
ALTER TABLE "LtiLink" ADD COLUMN     "namedRoundId" TEXT COLLATE "C";

-- CreateIndex
CREATE INDEX "LtiLink_namedRoundId_idx" ON "LtiLink"("namedRoundId");
