import type { Sharing } from "#core/api/authoring.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireActor } from "../accounts/access.ts";
import { findInstructor } from "../accounts/find-user.ts";
import { recordChange } from "../audit/record.ts";
import { mayDelete, mayShare, requireEditor, requireOwner } from "../problems/access.ts";
import type { Caller } from "../platform/site/site.ts";

export async function getSharing(caller: Caller, slug: string): Promise<Sharing> {
  const problem = await requireEditor(caller, slug);
  const { owner, editors } = await caller.site.db.problem.findUniqueOrThrow({
    where: { slug },
    select: {
      owner: { select: { name: true } },
      editors: { select: { user: { select: { id: true, name: true, email: true } } } },
    },
  });
  return {
    isPublic: problem.isPublic,
    owner: owner?.name ?? null,
    mayShare: mayShare(caller, problem),
    mayDelete: mayDelete(caller, problem),
    archived: problem.archivedAt !== null,
    editors: editors.map(({ user }) => user),
  };
}

export async function setPublic(caller: Caller, slug: string, isPublic: boolean): Promise<void> {
  await requireEditor(caller, slug);
  await caller.site.db.$transaction(async (tx) => {
    const { count } = await tx.problem.updateMany({
      where: { slug, isPublic: !isPublic },
      data: { isPublic },
    });
    const key = isPublic ? "audit.madePublic" : "audit.madePrivate";
    if (count > 0) await recordChange(tx, requireActor(caller), { key }, slug);
  });
}

export async function shareProblem(caller: Caller, slug: string, email: string): Promise<void> {
  const { ownerId } = await requireOwner(caller, slug);
  await caller.site.db.$transaction(async (tx) => {
    const { id: userId, name } = await findInstructor(tx, email);
    const editor = { problemSlug: slug, userId };
    if (userId === ownerId || (await tx.problemEditor.count({ where: editor }))) return;
    await tx.problemEditor.create({ data: editor });
    await recordChange(
      tx,
      requireActor(caller),
      { key: "audit.problemShared", params: { user: name, userId } },
      slug,
    );
  });
}

export async function unshareProblem(caller: Caller, slug: string, userId: string): Promise<void> {
  await requireOwner(caller, slug);
  await caller.site.db.$transaction(async (tx) => {
    const where = { problemSlug: slug, userId };
    const editor = await tx.problemEditor.findFirst({
      where,
      select: { user: { select: { name: true } } },
    });
    if (!editor) throw new Refusal("not_found", { key: "errors.noSuchUser" });
    await tx.problemEditor.deleteMany({ where });
    await recordChange(
      tx,
      requireActor(caller),
      { key: "audit.problemUnshared", params: { user: editor.user.name, userId } },
      slug,
    );
  });
}
