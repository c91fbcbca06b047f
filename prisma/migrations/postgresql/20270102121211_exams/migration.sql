-- CreateEnum
CREATE TYPE "ExamEventKind" AS ENUM ('start', 'sign_in');

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "accessCode" TEXT COLLATE "C" NOT NULL DEFAULT '',
ADD COLUMN     "autoSubmit" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "closedBook" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "hideResults" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "maxSubmissions" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "releasedAt" TIMESTAMP(3),
ADD COLUMN     "revealTests" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "timerMinutes" INTEGER NOT NULL DEFAULT 0;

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

-- CreateIndex
CREATE INDEX "Sitting_userId_idx" ON "Sitting"("userId");

-- CreateIndex
CREATE INDEX "ExamEvent_roundId_id_idx" ON "ExamEvent"("roundId", "id");

-- CreateIndex
CREATE INDEX "ExamEvent_userId_idx" ON "ExamEvent"("userId");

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
