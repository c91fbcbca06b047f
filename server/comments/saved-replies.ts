import type { SavedReply } from "#core/api/comments.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { closedExam } from "../problems/closed-exam.ts";
import { staffedClasses } from "./scopes.ts";

const SHOWN = { id: true, text: true } as const;

export async function listSavedReplies(caller: Caller): Promise<{ rows: SavedReply[] }> {
  const where = { userId: requireActor(caller).id };
  if (await closedExam(caller)) return { rows: [] };
  const orderBy = { id: "desc" } as const;
  return { rows: await caller.site.db.savedReply.findMany({ where, orderBy, select: SHOWN }) };
}

/** The same text again is the same reply. */
export async function saveReply(caller: Caller, text: string): Promise<SavedReply> {
  const { id: userId, role } = requireActor(caller);
  if (role === "learner" && (await staffedClasses(caller)).length === 0) {
    throw new Refusal("forbidden", { key: "errors.classStaffOnly" });
  }
  return caller.site.db.$transaction(async (tx) => {
    const same = await tx.savedReply.findFirst({ where: { userId, text }, select: SHOWN });
    if (same) return same;
    const limit = COMMENT_LIMITS.savedReplies;
    if ((await tx.savedReply.count({ where: { userId } })) >= limit) {
      throw new Refusal("invalid", { key: "errors.tooManySavedReplies", params: { limit } });
    }
    return tx.savedReply.create({ data: { userId, text }, select: SHOWN });
  });
}

export async function deleteSavedReply(caller: Caller, id: string): Promise<void> {
  const where = { id, userId: requireActor(caller).id };
  const { count } = await caller.site.db.savedReply.deleteMany({ where });
  if (count === 0) throw new Refusal("not_found", { key: "errors.noSuchSavedReply" });
}
