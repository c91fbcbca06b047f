-- AlterTable
ALTER TABLE "Task" ADD COLUMN     "again" BOOLEAN NOT NULL DEFAULT false;
