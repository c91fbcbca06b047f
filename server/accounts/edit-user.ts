import type { Actor } from "#core/accounts/account.ts";
import { addressOf, signInNameOf } from "#core/accounts/login.ts";
import type { UserEdit } from "#core/api/accounts.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { User } from "#prisma/generated/client.ts";
import { recordChange } from "../audit/record.ts";
import { canMail, queueMail } from "../mail/outbox.ts";
import type { Transaction } from "../platform/database/database.ts";
import { requireRevision } from "../platform/database/revision.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireActor } from "./access.ts";
import { refuseTaken } from "./create-user.ts";
import { findUser } from "./find-user.ts";
import { describeUser } from "./get-user.ts";
import { NEVER_USED } from "./in-charge.ts";

type Names = Pick<User, "id" | "name" | "email" | "login">;

/** Nothing is proved of it, and what went to the old one opens nothing. */
const NEW_ADDRESS = {
  emailVerified: false,
  mailedLinks: { deleteMany: {} },
  mails: { deleteMany: { dueAt: null } },
};

/** Corrects an account's name, email or login. Its password, sessions and link stay as they are. */
export async function editUser(caller: Caller, id: string, edit: UserEdit): Promise<void> {
  const actor = requireActor(caller);
  await caller.site.db.$transaction(async (tx) => {
    const stored = await describeUser(tx, actor, id);
    requireRevision(edit.revision, stored.revision);
    const { name = stored.name, email = stored.email, login = stored.login } = edit;
    if (name !== stored.name && !stored.mayEdit.name) {
      throw new Refusal("forbidden", { key: "errors.nameNotYours" }, { field: "name" });
    }
    if ((email !== stored.email || login !== stored.login) && !stored.mayEdit.addresses) {
      throw new Refusal("forbidden", { key: "errors.addressNotYours" });
    }
    const address = email ?? (login && addressOf(login));
    if (!address) throw new Refusal("invalid", { key: "errors.noAddress" }, { field: "email" });
    if (email) await refuseTaken(tx, email, "email", id);
    if (login) await refuseTaken(tx, addressOf(login), "login", id);
    const names = { id, name, email: address, login: email ? login : null };
    await saveUser(tx, actor, await findUser(tx, id), names);
    if (email === stored.email || !canMail(caller.site, names)) return;
    const kind = (await tx.user.count({ where: { id, ...NEVER_USED } }))
      ? "invitation"
      : "verification";
    await queueMail(caller.site, tx, [{ kind, userId: id, locale: caller.locale }]);
  });
}

/** The caller has authorized it, and seen that the email and the login are free. */
export async function saveUser(
  tx: Transaction,
  actor: Actor,
  stored: Names,
  { id, name, email, login }: Names,
): Promise<void> {
  const [before, after] = [labelOf(stored), labelOf({ id, name, email, login })];
  if (before === after) return;
  const data = { name, email, login, ...(email === stored.email ? {} : NEW_ADDRESS) };
  await tx.user.update({ where: { id }, data, select: { id: true } });
  await recordChange(tx, actor, { key: "audit.userEdited", params: { before, after, userId: id } });
}

export function labelOf({ name, email, login }: Names): string {
  return `${name} (${[signInNameOf(email), login].filter(Boolean).join(", ")})`;
}
