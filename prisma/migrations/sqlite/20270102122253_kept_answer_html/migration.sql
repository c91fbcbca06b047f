-- RedefineTables
PRAGMA defer_foreign_keys=ON;
PRAGMA foreign_keys=OFF;
CREATE TABLE "new_KeptAnswer" (
    "id" TEXT NOT NULL PRIMARY KEY,
    "problemSlug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "html" TEXT NOT NULL DEFAULT '',
    "symptoms" TEXT NOT NULL,
    "inputs" TEXT NOT NULL,
    "createdAt" DATETIME NOT NULL DEFAULT CURRENT_TIMESTAMP,
    CONSTRAINT "KeptAnswer_problemSlug_fkey" FOREIGN KEY ("problemSlug") REFERENCES "Problem" ("slug") ON DELETE CASCADE ON UPDATE CASCADE
);
INSERT INTO "new_KeptAnswer" ("createdAt", "id", "inputs", "name", "problemSlug", "symptoms", "text") SELECT "createdAt", "id", "inputs", "name", "problemSlug", "symptoms", "text" FROM "KeptAnswer";
DROP TABLE "KeptAnswer";
ALTER TABLE "new_KeptAnswer" RENAME TO "KeptAnswer";
CREATE INDEX "KeptAnswer_problemSlug_idx" ON "KeptAnswer"("problemSlug");
PRAGMA foreign_keys=ON;
PRAGMA defer_foreign_keys=OFF;
