-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_Task" (
    "type" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "priority" TEXT NOT NULL,
    "owner" TEXT NOT NULL,
    "status" TEXT NOT NULL DEFAULT 'waiting',
    "dueAt" DATETIME,
    "lease" TEXT,
    "faults" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,
    "again" BOOLEAN NOT NULL DEFAULT false,

    PRIMARY KEY ("type", "subject")
);
INSERT INTO "new_Task" ("dueAt", "faults", "lastError", "lease", "owner", "priority", "status", "subject", "type") SELECT "dueAt", "faults", "lastError", "lease", "owner", "priority", "status", "subject", "type" FROM "Task";
DROP TABLE "Task";
ALTER TABLE "new_Task" RENAME TO "Task";
CREATE INDEX "Task_status_idx" ON "Task"("status");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
