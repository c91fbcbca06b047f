import type { Actor } from "#core/accounts/account.ts";
import type { PathEdit, PathSettings } from "#core/api/course.ts";
import { PATH_LIMITS } from "#core/course/limits.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireRole } from "../../accounts/access.ts";
import { recordChange } from "../../audit/record.ts";
import { requireMember, unarchived } from "../../classes/access.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { requireRevision } from "../../platform/database/revision.ts";
import type { Caller } from "../../platform/site/site.ts";
import { requireAssignable } from "../../problems/assignable.ts";
import { requirePath } from "./access.ts";
import { nextPosition } from "./order-paths.ts";

export async function createPath(
  caller: Caller,
  { problems, ...columns }: PathSettings,
): Promise<{ id: string }> {
  const actor = await requireAudience(caller, columns.classId);
  return caller.site.db.$transaction(async (tx) => {
    await requireRoom(tx, actor, columns.classId);
    await requireAssignable(tx, actor, problems);
    const { id } = await tx.studyPath.create({
      data: { ...columns, ownerId: actor.id, position: await nextPosition(tx) },
    });
    await storeSteps(tx, id, problems);
    await recordChange(tx, actor, { key: "audit.pathCreated", params: { path: columns.title } });
    return { id };
  });
}

/** Steps that the caller may not see stay in their places. */
export async function updatePath(
  caller: Caller,
  id: string,
  { problems, revision, ...columns }: PathEdit,
): Promise<void> {
  const actor = await requireAudience(caller, columns.classId);
  await caller.site.db.$transaction(async (tx) => {
    const before = await requirePath(tx, actor, id);
    requireRevision(revision, before.revision);
    await requireAssignable(tx, actor, problems, before.problems);
    const isMoved = columns.classId !== before.classId;
    if (isMoved) await requireRoom(tx, actor, columns.classId);

    const stored = await tx.pathStep.findMany({
      where: { pathId: id },
      orderBy: { position: "asc" },
    });
    const steps = [...problems];
    for (const [index, { problemSlug }] of stored.entries()) {
      if (!before.problems.includes(problemSlug)) steps.splice(index, 0, problemSlug);
    }
    if (steps.length > PATH_LIMITS.steps) {
      const reason = { key: "errors.tooManySteps", params: { limit: PATH_LIMITS.steps } };
      throw new Refusal("invalid", reason);
    }
    const ownerId = isMoved ? actor.id : undefined;
    await tx.studyPath.update({ where: { id }, data: { ...columns, ownerId } });
    await storeSteps(tx, id, steps);
    await recordChange(tx, actor, { key: "audit.pathChanged", params: { path: columns.title } });
  });
}

export async function deletePath(caller: Caller, id: string): Promise<void> {
  const actor = requireRole(caller, "instructor");
  await caller.site.db.$transaction(async (tx) => {
    const { title } = await requirePath(tx, actor, id);
    await tx.studyPath.delete({ where: { id } });
    await recordChange(tx, actor, { key: "audit.pathDeleted", params: { path: title } });
  });
}

async function requireAudience(caller: Caller, classId: string | null): Promise<Actor> {
  const actor = requireRole(caller, "instructor");
  if (classId) unarchived(await requireMember(caller, classId, "instructor"));
  return actor;
}

async function requireRoom(tx: Transaction, actor: Actor, classId: string | null): Promise<void> {
  const where = { classId, ownerId: classId ? undefined : actor.id };
  if ((await tx.studyPath.count({ where })) < PATH_LIMITS.paths) return;
  const reason = { key: "errors.tooManyPaths", params: { limit: PATH_LIMITS.paths } };
  throw new Refusal("invalid", reason, { field: "classId" });
}

async function storeSteps(tx: Transaction, pathId: string, slugs: string[]): Promise<void> {
  await tx.pathStep.deleteMany({ where: { pathId } });
  await tx.pathStep.createMany({
    data: slugs.map((problemSlug, position) => ({ pathId, problemSlug, position })),
  });
}
