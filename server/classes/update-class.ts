import { Refusal } from "#core/messages/refusal.ts";
import type { Class } from "#prisma/generated/client.ts";
import { requireRevision, revisionOf } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireMember, unarchived } from "./access.ts";
import { newJoinCode } from "./join-code.ts";

/** Switching joining on always makes a new code, so that one which leaked stays useless. */
export async function updateClass(
  caller: Caller,
  id: string,
  { name, joinByCode, revision }: { name?: string; joinByCode?: boolean; revision?: string },
): Promise<void> {
  await requireMember(caller, id, "instructor");
  const code = joinByCode ? newJoinCode() : null;
  const joinCode = joinByCode === undefined ? undefined : code;
  await caller.site.db.$transaction(async (tx) => {
    const stored = await tx.class.findUnique({ where: { id } });
    if (!stored) throw new Refusal("not_found", { key: "errors.noSuchClass" });
    requireRevision(revision, revisionOfClass(unarchived(stored)));
    await tx.class.update({ where: { id }, data: { name, joinCode } });
  });
}

export function revisionOfClass({ name, joinCode }: Pick<Class, "name" | "joinCode">): string {
  return revisionOf([name, joinCode]);
}
