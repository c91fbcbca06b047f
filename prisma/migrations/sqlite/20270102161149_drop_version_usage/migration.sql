-- DropTable
PRAGMA foreign_keys=off;
DROP TABLE "VersionUsage";
PRAGMA foreign_keys=on;
