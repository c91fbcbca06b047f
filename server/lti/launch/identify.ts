/** Whose account a launch opens. */
import { randomUUID } from "node:crypto";
import { Refusal } from "#core/messages/refusal.ts";
import type { LtiIdentity, User } from "#prisma/generated/client.ts";
import { findByAddress } from "../../accounts/find-user.ts";
import { endLinks } from "../../accounts/sign-in-links.ts";
import { recordChange } from "../../audit/record.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Site } from "../../platform/site/site.ts";
import { accountsFor, letTeach, madeUpLogin } from "../accounts.ts";
import type { Launch } from "./claims.ts";

/**
 * An account that a launch has opened gets one of better-auth's rows, so that it counts as used.
 * Setting a password by a link removes them all, as the account may have changed hands.
 */
export const PROVIDER = "lti";

interface Identity extends LtiIdentity {
  user: User;
  /** `unused` if only a roster has named it. One in `doubt` was last opened by other means. */
  state: "trusted" | "unused" | "doubt";
}

/**
 * Undefined if the person must first say whether another account is theirs. If they have said that
 * it is not, they are `separate`.
 */
export async function identifyLaunch(
  site: Site,
  launch: Launch,
  separate = false,
): Promise<User | undefined> {
  const known = await findIdentity(site.db, launch);
  if (known?.state === "trusted" && !needsChange(known.user, launch))
    return refuseAdmin(known.user);
  return site.db.$transaction(async (tx) => {
    const identity = await findIdentity(tx, launch);
    if (identity) refuseAdmin(identity.user);
    if (identity?.state === "trusted") return fitToLaunch(tx, identity.user, launch);
    const isInDoubt = identity?.state === "doubt";
    if (!separate && (isInDoubt || (await mayOwnAnother(tx, launch)))) return undefined;
    const { issuer, person } = launch;
    const key = { issuer, subject: person.subject };
    if (isInDoubt) await tx.ltiIdentity.deleteMany({ where: key });
    const user = (await accountsFor(tx, issuer, [person])).get(person.subject) as User;
    // An instructor may have made a link to the account while nobody had used it.
    await endLinks(tx, user.id);
    await trust(tx, launch, user.id);
    return fitToLaunch(tx, user, launch);
  });
}

export async function findIdentity(
  db: Transaction,
  { issuer, person: { subject } }: Launch,
): Promise<Identity | undefined> {
  const identity = await db.ltiIdentity.findUnique({
    where: { issuer_subject: { issuer, subject } },
    include: { user: { include: { accounts: { select: { providerId: true, accountId: true } } } } },
  });
  if (!identity) return undefined;
  const { accounts } = identity.user;
  if (!identity.launchedAt) return { ...identity, state: accounts.length > 0 ? "doubt" : "unused" };
  const mark = markOf(subject, identity.userId).accountId;
  const isMarked = accounts.some((one) => one.providerId === PROVIDER && one.accountId === mark);
  return { ...identity, state: isMarked ? "trusted" : "doubt" };
}

/** From now on, this person's launches open this account. */
export async function trust(tx: Transaction, launch: Launch, userId: string): Promise<void> {
  const key = { issuer: launch.issuer, subject: launch.person.subject };
  const data = { userId, launchedAt: new Date() };
  await tx.ltiIdentity.upsert({
    where: { issuer_subject: key },
    create: { ...key, ...data },
    update: data,
  });
  const mark = markOf(key.subject, userId);
  await tx.account.deleteMany({ where: mark });
  await tx.account.create({ data: { id: randomUUID(), ...mark } });
}

export function refuseAdmin(user: User): User {
  if (user.role === "admin") throw new Refusal("forbidden", { key: "errors.ltiAdmin" });
  return user;
}

function markOf(
  subject: string,
  userId: string,
): Record<"providerId" | "accountId" | "userId", string> {
  return { providerId: PROVIDER, accountId: `${userId} ${subject}`, userId };
}

/** Whether an account that could be joined has the address that the LMS gives. */
async function mayOwnAnother(tx: Transaction, { issuer, person }: Launch): Promise<boolean> {
  const holder = person.email ? await findByAddress(tx, person.email) : null;
  if (!holder || holder.role === "admin") return false;
  return (await tx.ltiIdentity.count({ where: { issuer, userId: holder.id } })) === 0;
}

function needsChange(user: User, launch: Launch): boolean {
  return gainsName(user, launch) || (launch.role === "instructor" && user.role === "learner");
}

/** The LMS withheld it when the account was made. */
function gainsName({ id, name }: User, { person }: Launch): boolean {
  return name === madeUpLogin(id) && Boolean(person.name);
}

async function fitToLaunch(tx: Transaction, found: User, launch: Launch): Promise<User> {
  const user = gainsName(found, launch)
    ? await tx.user.update({ where: { id: found.id }, data: { name: launch.person.name ?? "" } })
    : found;
  if (launch.role !== "instructor" || user.role !== "learner") return user;
  const params = { course: launch.course.title };
  await recordChange(tx, user, { key: "audit.ltiInstructor", params });
  return letTeach(tx, user);
}
