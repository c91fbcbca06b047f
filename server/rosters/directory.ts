import type { Actor } from "#core/accounts/account.ts";
import { addressOf, signInNameOf } from "#core/accounts/login.ts";
import { nameKeyOf } from "#core/accounts/name.ts";
import type { Membership } from "#prisma/generated/client.ts";
import { inChargeOf } from "../accounts/in-charge.ts";
import type { Transaction } from "../platform/database/database.ts";
import { giveWay, paced, readInSlices } from "../platform/process/slices.ts";
import type { RosterLearner } from "./read-roster.ts";

/** Under SQLite's limit on a query's parameters, which Prisma doesn't mind within an OR. */
const NAMES_PER_QUERY = 400;

/** An account that a roster may be speaking of. */
export interface Person {
  id: string;
  name: string;
  email: string;
  login: string | null;
  /** On the site's staff, or on this class's. */
  isStaff: boolean;
  isUsed: boolean;
  /** An LMS or single sign-on opens it, or will. */
  signsInElsewhere: boolean;
  /** Whether the importer is in charge of it, and so may correct it. */
  isOwn: boolean;
  membership: Membership | undefined;
}

export interface Directory {
  members: Person[];
  /** Whoever signs in with this email or login. */
  bySignInName: Map<string, Person>;
  /** The class's members who share a login, the start of an email, an id or a name with the row. */
  resembling: (learner: RosterLearner) => Person[];
}

/** The class's members, and the holders of the emails and logins in a roster. */
export async function loadDirectory(
  db: Transaction,
  actor: Actor,
  classId: string,
  learners: RosterLearner[],
): Promise<Directory> {
  const names = learners.flatMap(({ email, login }) => [signInNameOf(email), login ?? []].flat());
  const filters: Filter[] = [{ memberships: { some: { classId } } }];
  for (let from = 0; from < names.length; from += NAMES_PER_QUERY) {
    const some = names.slice(from, from + NAMES_PER_QUERY);
    filters.push({ OR: [{ email: { in: some.map(addressOf) } }, { login: { in: some } }] });
  }
  const found: Person[] = [];
  for await (const where of paced(filters))
    found.push(...(await loadPeople(db, actor, classId, where)));
  await giveWay();
  const people = [...new Map(found.map((person) => [person.id, person])).values()];

  const byTrait = Map.groupBy(
    people.flatMap((person) =>
      person.membership
        ? traitsOf(person, person.membership).map((trait) => ({ trait, person }))
        : [],
    ),
    ({ trait }) => trait,
  );
  return {
    members: people.filter(({ membership }) => membership),
    bySignInName: new Map([
      ...people.flatMap((person) => (person.login ? [[person.login, person] as const] : [])),
      ...people.map((person) => [signInNameOf(person.email), person] as const),
    ]),
    resembling: (learner) =>
      traitsOf(learner, learner.listing).flatMap(
        (trait) => byTrait.get(trait)?.map(({ person }) => person) ?? [],
      ),
  };
}

type Filter = ReturnType<typeof inChargeOf>;

async function loadPeople(
  db: Transaction,
  actor: Actor,
  classId: string,
  where: Filter,
): Promise<Person[]> {
  const own = await db.user.findMany({
    where: { AND: [where, inChargeOf(actor)] },
    select: { id: true },
  });
  const ownIds = new Set(own.map(({ id }) => id));
  const users = await readInSlices((last: { id: string } | undefined, take) =>
    db.user.findMany({
      where: { ...where, id: last && { gt: last.id } },
      orderBy: { id: "asc" },
      take,
      include: {
        accounts: { select: { providerId: true } },
        ltiIdentities: { select: { launchedAt: true } },
        memberships: { where: { classId } },
      },
    }),
  );
  return users.map(({ id, name, email, login, role, memberships: [membership], ...ways }) => ({
    ...{ id, name, email, login, membership },
    isStaff: role !== "learner" || (membership?.role ?? "learner") !== "learner",
    isUsed: ways.accounts.length > 0 || ways.ltiIdentities.some(({ launchedAt }) => launchedAt),
    signsInElsewhere:
      ways.ltiIdentities.length > 0 ||
      ways.accounts.some(({ providerId }) => providerId !== "credential"),
    isOwn: ownIds.has(id),
  }));
}

/** The most telling first. */
function traitsOf(
  { name, email }: { name: string | undefined; email: string },
  { login, studentId, lmsId }: Partial<Pick<Membership, "login" | "studentId" | "lmsId">>,
): string[] {
  return [
    login && `handle ${handleOf(login)}`,
    studentId && `studentId ${studentId}`,
    lmsId && `lmsId ${lmsId}`,
    `handle ${handleOf(email)}`,
    name && `name ${nameKeyOf(name)}`,
  ].filter((trait): trait is string => Boolean(trait));
}

/** One export may give `s001`, another `s001@example.edu`, and a third `UNI\s001`. */
export function handleOf(emailOrLogin: string): string {
  return emailOrLogin.toLowerCase().replace(/^.*\\|@.*/g, "");
}
