import { signInNameOf } from "#core/accounts/login.ts";
import type { ErasurePreview } from "#core/api/erasure.ts";
import type { User } from "#prisma/generated/client.ts";
import { requireRole } from "../accounts/access.ts";
import { findUser } from "../accounts/find-user.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";

export async function previewErasure(caller: Caller, userId: string): Promise<ErasurePreview> {
  requireRole(caller, "admin");
  const { db } = caller.site;
  const user = await findUser(db, userId);
  const where = { userId };
  const owned = { where: { ownerId: userId } };
  return {
    name: user.name,
    signInName: signInNameOf(user.email),
    isLastAdmin: await isLastAdmin(db, user),
    erased: {
      submissions: await db.submission.count({ where }),
      solves: await db.solve.count({ where }),
      savedCode: await db.draft.count({ where }),
      classes: await db.membership.count({ where }),
      overrides: await db.override.count({ where }),
      sittings: await db.sitting.count({ where }),
      conversations: await db.conversation.count({ where }),
      lmsIdentities: await db.ltiIdentity.count({ where }),
    },
    kept: {
      comments: await db.comment.count({ where: { authorId: userId, isByStaff: true } }),
      auditEntries: await db.auditEntry.count({ where: { actorId: userId } }),
    },
    handedOver: {
      problems: await db.problem.count(owned),
      classes: await db.membership.count({ where: { userId, role: "instructor" } }),
      studyPaths: await db.studyPath.count(owned),
    },
  };
}

export async function isLastAdmin(db: Transaction, { role }: User): Promise<boolean> {
  return role === "admin" && (await db.user.count({ where: { role } })) === 1;
}
