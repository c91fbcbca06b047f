import type { PathChoices } from "#core/api/course.ts";
import { requireRole } from "../../accounts/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { listAssignable } from "../../problems/assignable.ts";

/** What the caller can make a study path of, and for whom. */
export async function getPathChoices(caller: Caller): Promise<PathChoices> {
  const userId = requireRole(caller, "instructor").id;
  const classes = await caller.site.db.class.findMany({
    where: { archivedAt: null, members: { some: { userId, role: "instructor" } } },
    orderBy: { id: "desc" },
    select: { id: true, name: true },
  });
  return { problems: await listAssignable(caller), classes };
}
