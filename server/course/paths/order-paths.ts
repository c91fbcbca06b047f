import { Refusal } from "#core/messages/refusal.ts";
import { requireRole } from "../../accounts/access.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Caller } from "../../platform/site/site.ts";
import { editablePaths } from "./access.ts";

export async function nextPosition(tx: Transaction): Promise<number> {
  const { _max } = await tx.studyPath.aggregate({ _max: { position: true } });
  return (_max.position ?? 0) + 1;
}

/** Puts a path before another, or last. The caller's paths change places only with each other. */
export async function movePath(caller: Caller, id: string, before: string | null): Promise<void> {
  const actor = requireRole(caller, "instructor");
  await caller.site.db.$transaction(async (tx) => {
    const paths = await tx.studyPath.findMany({
      where: editablePaths(actor),
      orderBy: { position: "asc" },
      select: { id: true, position: true },
    });
    const ids = paths.map((path) => path.id);
    if (!ids.includes(id) || (before !== null && !ids.includes(before))) {
      throw new Refusal("not_found", { key: "errors.noSuchPath" });
    }
    if (before === id) return;
    const others = ids.filter((other) => other !== id);
    const order = others.toSpliced(before === null ? others.length : others.indexOf(before), 0, id);
    for (const [index, { id: was, position }] of paths.entries()) {
      if (order[index] === was) continue;
      await tx.studyPath.update({ where: { id: order[index] }, data: { position } });
    }
  });
}
