import type { ClassSummary } from "#core/api/classes.ts";
import type { Class, ClassRole } from "#prisma/generated/client.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { classRoleOf, requireMember } from "./access.ts";
import { revisionOfClass } from "./update-class.ts";

/** The caller's own, newest first. An admin's are all of them. */
export async function listClasses(caller: Caller): Promise<ClassSummary[]> {
  const actor = requireActor(caller);
  const classes = await caller.site.db.class.findMany({
    where: actor.role === "admin" ? {} : { members: { some: { userId: actor.id } } },
    orderBy: { id: "desc" },
    include: { members: { where: { userId: actor.id } } },
  });
  return classes.map((found) =>
    summarize({ ...found, role: classRoleOf(actor, found.members[0]?.role) ?? "learner" }),
  );
}

export async function getClass(caller: Caller, id: string): Promise<ClassSummary> {
  return summarize(await requireMember(caller, id));
}

function summarize({
  id,
  name,
  role,
  joinCode,
  archivedAt,
}: Class & { role: ClassRole }): ClassSummary {
  const shown = { id, name, role, joinCode: role === "learner" ? null : joinCode };
  return { ...shown, archived: archivedAt !== null, revision: revisionOfClass(shown) };
}
