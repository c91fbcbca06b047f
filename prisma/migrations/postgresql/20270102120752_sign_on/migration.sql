-- CreateTable
CREATE TABLE "SignOnProvider" (
    "id" INTEGER NOT NULL,
    "name" TEXT COLLATE "C" NOT NULL,
    "issuer" TEXT COLLATE "C" NOT NULL,
    "clientId" TEXT COLLATE "C" NOT NULL,
    "clientSecret" TEXT COLLATE "C" NOT NULL,
    "domains" TEXT COLLATE "C" NOT NULL,
    "passwordsOff" BOOLEAN NOT NULL,

    CONSTRAINT "SignOnProvider_pkey" PRIMARY KEY ("id")
);
