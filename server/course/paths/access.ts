import type { Actor } from "#core/accounts/account.ts";
import type { EditablePath } from "#core/api/course.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma } from "#prisma/generated/client.ts";
import type { Transaction } from "../../platform/database/database.ts";
import { revisionOf } from "../../platform/database/revision.ts";
import { visibleTo } from "../../problems/access.ts";

/**
 * A class's paths are its instructors', and those that everyone sees are their makers' and the
 * admins'. Of the classes that are not archived.
 */
export function editablePaths({ id: userId, role }: Actor): Prisma.StudyPathWhereInput {
  return {
    OR: [
      { classId: null, ...(role !== "admin" && { ownerId: userId }) },
      {
        class: {
          archivedAt: null,
          members: { some: { userId, role: "instructor" } },
        },
      },
      ...(role === "admin" ? [{ ownerId: userId, class: { archivedAt: null } }] : []),
    ],
  };
}

/** In their order. A colleague's private problem shows neither in the steps nor in the revision. */
export async function readPaths(
  db: Transaction,
  actor: Actor,
  id?: string,
): Promise<EditablePath[]> {
  const paths = await db.studyPath.findMany({
    where: { id, ...editablePaths(actor) },
    orderBy: { position: "asc" },
    include: { steps: { where: { problem: visibleTo(actor) }, orderBy: { position: "asc" } } },
  });
  return paths.map(({ id, title, summary, classId, steps }) => {
    const shown = { title, summary, classId, problems: steps.map((step) => step.problemSlug) };
    return { id, ...shown, revision: revisionOf(shown) };
  });
}

/** Someone else's is refused as if it didn't exist. */
export async function requirePath(
  db: Transaction,
  actor: Actor,
  id: string,
): Promise<EditablePath> {
  const [path] = await readPaths(db, actor, id);
  if (!path) throw new Refusal("not_found", { key: "errors.noSuchPath" });
  return path;
}
