import { ROUND_LIMITS } from "#core/rounds/rules.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import { DAY_MS } from "../platform/process/durations.ts";

/** Narrows a search for rounds that take work after this time. Not all that it finds do. */
export function mayCloseAfter(at: Date, userId?: string): Prisma.RoundWhereInput {
  const endsAt = { gt: new Date(at.getTime() - (ROUND_LIMITS.lateDays + 1) * DAY_MS) };
  return {
    OR: [
      { endsAt: { gt: at } },
      { endsAt, lateDays: { gt: 0 } },
      { extensions: { some: { userId, endsAt } } },
    ],
  };
}
