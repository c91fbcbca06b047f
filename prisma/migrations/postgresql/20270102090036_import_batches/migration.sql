-- CreateEnum
CREATE TYPE "BatchStatus" AS ENUM ('reading', 'preview', 'running', 'done');

-- CreateTable
CREATE TABLE "ImportBatch" (
    "id" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "status" "BatchStatus" NOT NULL DEFAULT 'reading',
    "createdAt" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ImportBatch_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportEntry" (
    "batchId" TEXT COLLATE "C" NOT NULL,
    "number" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "status" TEXT COLLATE "C" NOT NULL,
    "askedSlug" TEXT COLLATE "C",
    "slug" TEXT COLLATE "C",
    "replaces" BOOLEAN NOT NULL DEFAULT false,
    "document" TEXT COLLATE "C",
    "warnings" TEXT COLLATE "C" NOT NULL DEFAULT '[]',
    "reason" TEXT COLLATE "C",

    CONSTRAINT "ImportEntry_pkey" PRIMARY KEY ("batchId","number")
);

-- CreateIndex
CREATE INDEX "ImportBatch_userId_idx" ON "ImportBatch"("userId");

-- AddForeignKey
ALTER TABLE "ImportBatch" ADD CONSTRAINT "ImportBatch_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportEntry" ADD CONSTRAINT "ImportEntry_batchId_fkey" FOREIGN KEY ("batchId") REFERENCES "ImportBatch"("id") ON DELETE CASCADE ON UPDATE CASCADE;
