-- AlterTable
ALTER TABLE "Problem" ADD COLUMN     "archivedAt" TIMESTAMP(3);

-- CreateTable
CREATE TABLE "Charge" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "userId" TEXT COLLATE "C" NOT NULL,
    "kilobytes" INTEGER NOT NULL,

    CONSTRAINT "Charge_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "Unused" (
    "hash" TEXT COLLATE "C" NOT NULL,
    "since" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Unused_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE INDEX "Charge_userId_idx" ON "Charge"("userId");

-- AddForeignKey
ALTER TABLE "Charge" ADD CONSTRAINT "Charge_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
