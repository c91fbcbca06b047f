/** Says what each row's account is to be called, and what the instructor should know of that. */
import { randomUUID } from "node:crypto";
import { MAX_NAME_LENGTH } from "#core/accounts/limits.ts";
import { addressOf, realEmailOf, signInNameOf } from "#core/accounts/login.ts";
import type { Message } from "#core/messages/message.ts";
import { findByAddress } from "../accounts/find-user.ts";
import type { Transaction } from "../platform/database/database.ts";
import { paced } from "../platform/process/slices.ts";
import { handleOf, type Directory, type Person } from "./directory.ts";
import { identifierNotes, listingOf } from "./identifiers.ts";
import type { Match } from "./match.ts";
import type { RosterLearner } from "./read-roster.ts";

type Account = Pick<Person, "id" | "name" | "email" | "login">;

export interface Plan extends Match {
  account: Account;
  notes: Message[];
}

export async function planAccounts(
  db: Transaction,
  matches: Match[],
  { bySignInName, members }: Directory,
): Promise<Plan[]> {
  const taken = new Set(bySignInName.keys());
  // A row's only way to sign in comes before another row's second way.
  const wanted = new Set(matches.map(({ learner }) => signInNameOf(learner.email)));
  const notesOnIds = identifierNotes(matches, members);
  const plans: Plan[] = [];
  for await (const match of paced(matches)) {
    const { learner, person } = match;
    const account = person ? corrected(person, learner, taken) : newAccount(learner);
    if (!person && taken.has(signInNameOf(account.email))) {
      account.email = await numbered(db, account.email, taken.union(wanted));
    }
    const { login } = learner;
    const isFree = login !== undefined && !taken.has(login) && !wanted.has(login);
    if (isFree && realEmailOf(account.email) && !person?.isStaff) account.login ??= login;
    for (const name of signInNamesOf(account)) taken.add(name);
    const notes = [...notesOn(account, match), ...notesOnIds(match)];
    plans.push({ ...match, learner: { ...learner, listing: listingOf(match) }, account, notes });
  }
  return plans;
}

function newAccount({ name, email }: RosterLearner): Account {
  return {
    id: randomUUID(),
    name: name ?? handleOf(email).slice(0, MAX_NAME_LENGTH),
    email,
    login: null,
  };
}

/**
 * What is there changes only as far as the importer could edit it. Whoever reads an account's mail
 * can reset its password, so a missing email is added only where they could be given its link.
 */
function corrected(person: Person, learner: RosterLearner, taken: Set<string>): Account {
  const { id, name, email, login, isStaff, isOwn, isUsed, membership } = person;
  if (isStaff) return { id, name, email, login };
  const isEditable = isOwn && membership !== undefined;
  const account = { id, name: (isEditable ? learner.name : undefined) ?? name, email, login };
  if (!realEmailOf(learner.email) || taken.has(learner.email)) return account;
  if (!isOwn || person.signsInElsewhere || (isUsed && !membership?.isConfirmed)) return account;
  if (!realEmailOf(email)) return { ...account, email: learner.email, login: signInNameOf(email) };
  return isEditable && !isUsed ? { ...account, email: learner.email } : account;
}

/** `s001-2`, for a learner whose login is someone else's here. */
async function numbered(db: Transaction, address: string, taken: Set<string>): Promise<string> {
  for (let number = 2; ; number++) {
    const login = `${signInNameOf(address)}-${number}`;
    if (!taken.has(login) && !(await findByAddress(db, addressOf(login)))) return addressOf(login);
  }
}

function signInNamesOf({ email, login }: Account): string[] {
  return login ? [signInNameOf(email), login] : [signInNameOf(email)];
}

function notesOn(account: Account, { learner, person }: Match): Message[] {
  const notes: Message[] = [];
  const note = (key: string, value: string): void => void notes.push({ key, params: { value } });
  if (person && person.name !== account.name) note("errors.rosterRenames", person.name);
  if (learner.name && learner.name !== account.name) note("errors.rosterOtherName", learner.name);
  const names = signInNamesOf(account);
  const former = person && signInNameOf(person.email);
  if (former && !names.includes(former)) note("errors.rosterReaddresses", former);
  for (const given of new Set([realEmailOf(learner.email), learner.listing.login])) {
    if (given && !names.includes(given.toLowerCase())) note("errors.rosterNoSignIn", given);
  }
  return notes;
}
