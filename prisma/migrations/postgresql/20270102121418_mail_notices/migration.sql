-- DropForeignKey
ALTER TABLE "Mail" DROP CONSTRAINT "Mail_submissionId_fkey";

-- DropIndex
DROP INDEX "Mail_submissionId_idx";

-- AlterTable
ALTER TABLE "Mail" DROP COLUMN "submissionId",
ADD COLUMN     "conversationId" TEXT COLLATE "C",
ADD COLUMN     "scoreBefore" DOUBLE PRECISION;

-- CreateIndex
CREATE INDEX "Mail_conversationId_idx" ON "Mail"("conversationId");

-- AddForeignKey
ALTER TABLE "Mail" ADD CONSTRAINT "Mail_conversationId_fkey" FOREIGN KEY ("conversationId") REFERENCES "Conversation"("id") ON DELETE CASCADE ON UPDATE CASCADE;
