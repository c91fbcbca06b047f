import { Refusal } from "#core/messages/refusal.ts";
import { unarchived } from "../classes/access.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireRound } from "./access.ts";

const MAX_ANNOUNCEMENTS = 100;

export async function announce(
  caller: Caller,
  roundId: string,
  text: string,
): Promise<{ id: string }> {
  unarchived(await requireRound(caller, roundId, "assistant"));
  return addAnnouncement(caller.site.db, roundId, text);
}

export async function addAnnouncement(
  db: Transaction,
  roundId: string,
  text: string,
): Promise<{ id: string }> {
  if ((await db.announcement.count({ where: { roundId } })) >= MAX_ANNOUNCEMENTS) {
    const params = { limit: MAX_ANNOUNCEMENTS };
    throw new Refusal("invalid", { key: "errors.tooManyAnnouncements", params });
  }
  return db.announcement.create({ data: { roundId, text }, select: { id: true } });
}

export async function withdrawAnnouncement(
  caller: Caller,
  roundId: string,
  id: string,
): Promise<void> {
  unarchived(await requireRound(caller, roundId, "assistant"));
  await caller.site.db.announcement.deleteMany({ where: { id, roundId } });
}
