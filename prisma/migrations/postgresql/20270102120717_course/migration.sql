-- AlterTable
ALTER TABLE "Class" ADD COLUMN     "archivedAt" TIMESTAMP(3),
ADD COLUMN     "copyKey" TEXT COLLATE "C";

-- AlterTable
ALTER TABLE "Round" ADD COLUMN     "description" TEXT COLLATE "C" NOT NULL DEFAULT '';

-- CreateTable
CREATE TABLE "RoundDescription" (
    "roundId" TEXT COLLATE "C" NOT NULL,
    "html" TEXT COLLATE "C" NOT NULL,

    CONSTRAINT "RoundDescription_pkey" PRIMARY KEY ("roundId")
);

-- CreateTable
CREATE TABLE "StudyPath" (
    "id" TEXT COLLATE "C" NOT NULL,
    "classId" TEXT COLLATE "C",
    "ownerId" TEXT COLLATE "C",
    "title" TEXT COLLATE "C" NOT NULL,
    "summary" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "StudyPath_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PathStep" (
    "pathId" TEXT COLLATE "C" NOT NULL,
    "problemSlug" TEXT COLLATE "C" NOT NULL,
    "position" INTEGER NOT NULL,

    CONSTRAINT "PathStep_pkey" PRIMARY KEY ("pathId","problemSlug")
);

-- CreateIndex
CREATE INDEX "StudyPath_classId_idx" ON "StudyPath"("classId");

-- CreateIndex
CREATE INDEX "PathStep_problemSlug_idx" ON "PathStep"("problemSlug");

-- AddForeignKey
ALTER TABLE "RoundDescription" ADD CONSTRAINT "RoundDescription_roundId_fkey" FOREIGN KEY ("roundId") REFERENCES "Round"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPath" ADD CONSTRAINT "StudyPath_classId_fkey" FOREIGN KEY ("classId") REFERENCES "Class"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StudyPath" ADD CONSTRAINT "StudyPath_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PathStep" ADD CONSTRAINT "PathStep_pathId_fkey" FOREIGN KEY ("pathId") REFERENCES "StudyPath"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PathStep" ADD CONSTRAINT "PathStep_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem"("slug") ON DELETE CASCADE ON UPDATE CASCADE;
