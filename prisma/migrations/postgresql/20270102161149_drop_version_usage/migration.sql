-- DropTable
DROP TABLE "VersionUsage";
