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

-- CreateIndex
CREATE INDEX "NamedMistake_roundId_idx" ON "NamedMistake"("roundId");

-- CreateIndex
CREATE INDEX "KeptAnswer_problemSlug_idx" ON "KeptAnswer"("problemSlug");

-- CreateIndex
CREATE INDEX "KeptMatch_answerId_idx" ON "KeptMatch"("answerId");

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
