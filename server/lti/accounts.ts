import { randomUUID } from "node:crypto";
import { realEmailSchema } from "#core/accounts/account.ts";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import { addressOf } from "#core/accounts/login.ts";
import type { User } from "#prisma/generated/client.ts";
import { withdrawLinks } from "../accounts/sign-in-links.ts";
import type { Transaction } from "../platform/database/database.ts";
import { ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import { refreshStanding } from "../standings/refresh-standings.ts";

/** As a launch or a roster describes someone. The LMS may withhold all but the subject. */
export interface LmsPerson {
  subject: string;
  name?: string | null;
  email?: string | null;
}

/**
 * Each person's account, by subject. Whoever has none gets a new one, and never one that has their
 * address already: the new account then goes by a made-up login, until its owner joins the two.
 */
export async function accountsFor(
  tx: Transaction,
  issuer: string,
  people: LmsPerson[],
): Promise<Map<string, User>> {
  const accounts = new Map<string, User>();
  const distinct = [...new Map(people.map((person) => [person.subject, person])).values()];
  for await (const some of slicesOf(distinct, ROWS_A_WRITE)) {
    const known = await tx.ltiIdentity.findMany({
      where: { issuer, subject: { in: some.map(({ subject }) => subject) } },
      include: { user: true },
    });
    for (const { subject, user } of known) accounts.set(subject, user);
    const strangers = some.filter(({ subject }) => !accounts.has(subject));
    if (strangers.length === 0) continue;
    for (const [subject, user] of await createAccounts(tx, issuer, strangers)) {
      accounts.set(subject, user);
    }
  }
  return accounts;
}

/** A class's instructor needs an instructor's account. No LMS can give more than that. */
export async function letTeach(tx: Transaction, user: User): Promise<User> {
  if (user.role !== "learner") return user;
  await withdrawLinks(tx, user);
  const promoted = await tx.user.update({ where: { id: user.id }, data: { role: "instructor" } });
  await refreshStanding(tx, user.id);
  return promoted;
}

/** Undefined if it is withheld, or is no address. */
export function emailOf({ email }: LmsPerson): string | undefined {
  return realEmailSchema.safeParse(email).data;
}

/** Cut to what a name or a title may hold. */
export function asName(text: string | null | undefined, length = MAX_NAME_LENGTH): string {
  const line = (text ?? "").replace(/[\p{Cc}\s]+/gu, " ").trim();
  return line.slice(0, length).toWellFormed().trim();
}

/** Stands in for an address or a name that an account can't have. */
export function madeUpLogin(userId: string): string {
  return `lms-${userId.slice(-12)}`;
}

async function createAccounts(
  tx: Transaction,
  issuer: string,
  people: LmsPerson[],
): Promise<[subject: string, User][]> {
  const wanted = people.flatMap((person) => emailOf(person) ?? []);
  const holders = await tx.user.findMany({
    where: { OR: [{ email: { in: wanted } }, { login: { in: wanted } }] },
    select: { email: true, login: true },
  });
  const taken = new Set(holders.flatMap(({ email, login }) => [email, login]));
  const rows = people.map((person) => {
    const id = randomUUID();
    const login = madeUpLogin(id);
    const given = emailOf(person);
    const email = given && !taken.has(given) ? given : addressOf(login);
    taken.add(email);
    return { subject: person.subject, user: { id, email, name: asName(person.name) || login } };
  });
  const users = await tx.user.createManyAndReturn({ data: rows.map(({ user }) => user) });
  await tx.ltiIdentity.createMany({
    data: rows.map(({ subject, user }) => ({ issuer, subject, userId: user.id })),
  });
  const byId = new Map(users.map((user) => [user.id, user]));
  return rows.map(({ subject, user }) => [subject, byId.get(user.id) as User]);
}
