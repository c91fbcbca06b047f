-- AlterTable
ALTER TABLE "Problem" ADD COLUMN "archivedAt" DATETIME;

-- CreateTable
CREATE TABLE "Charge" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "userId" TEXT NOT NULL,
    "kilobytes" INTEGER NOT NULL,
    CONSTRAINT "Charge_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User" ("id") ON DELETE CASCADE ON UPDATE CASCADE
);

-- CreateTable
CREATE TABLE "Unused" (
    "hash" TEXT NOT NULL PRIMARY KEY,
    "since" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP
);

-- CreateIndex
CREATE INDEX "Charge_userId_idx" ON "Charge"("userId");
