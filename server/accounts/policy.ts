import type { Role } from "#core/accounts/account.ts";
import type { Policy } from "#core/api/accounts.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { requireRole } from "./access.ts";
import { recordChange } from "../audit/record.ts";
import type { Transaction } from "../platform/database/database.ts";
import type { Caller } from "../platform/site/site.ts";

const ONLY_ROW = { id: 1 };

export async function getPolicy({ site }: Caller): Promise<Policy> {
  const row = await site.db.sitePolicy.findUnique({ where: ONLY_ROW });
  return { openSignUp: row?.openSignUp ?? true };
}

/** Admins keep their passwords, so that a provider's outage locks nobody out for good. */
export async function passwordsAllowed(db: Transaction, role: Role = "learner"): Promise<boolean> {
  return role === "admin" || !(await db.signOnProvider.count({ where: { passwordsOff: true } }));
}

export async function requirePasswords(db: Transaction, role?: Role): Promise<void> {
  if (await passwordsAllowed(db, role)) return;
  throw new Refusal("forbidden", { key: "errors.passwordsOff" });
}

export async function setPolicy(caller: Caller, policy: Policy): Promise<void> {
  const admin = requireRole(caller, "admin");
  await caller.site.db.$transaction(async (tx) => {
    await tx.sitePolicy.upsert({
      where: ONLY_ROW,
      create: { ...ONLY_ROW, ...policy },
      update: policy,
    });
    await recordChange(tx, admin, {
      key: policy.openSignUp ? "audit.signUpOpened" : "audit.signUpClosed",
    });
  });
}
