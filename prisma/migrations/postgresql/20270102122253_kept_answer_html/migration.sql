-- AlterTable
ALTER TABLE "KeptAnswer" ADD COLUMN     "html" TEXT COLLATE "C" NOT NULL DEFAULT '';
