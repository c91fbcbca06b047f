import type { Prisma } from "#prisma/generated/client.ts";

/** `isExam`, for a query. */
export const IS_EXAM: Prisma.RoundWhereInput = {
  OR: [
    { timerMinutes: { gt: 0 } },
    { accessCode: { not: "" } },
    { maxSubmissions: { gt: 0 } },
    { hideResults: true },
    { revealTests: true },
    { closedBook: true },
    { autoSubmit: true },
  ],
};
