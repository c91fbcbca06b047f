import { signInNameOf } from "#core/accounts/login.ts";
import type { SignInLink } from "#core/api/accounts.ts";
import type { LayoutQuery, RosterLayout, RosterQuery, RosterReport } from "#core/api/rosters.ts";
import type { Locale } from "#core/locales.ts";
import { formatMessage } from "#core/messages/format.ts";
import { requireActor } from "../accounts/access.ts";
import { saveUser } from "../accounts/edit-user.ts";
import { issueSignInLinks } from "../accounts/sign-in-links.ts";
import { requireMember, unarchived } from "../classes/access.ts";
import { changeMembers } from "../classes/members.ts";
import type { Transaction } from "../platform/database/database.ts";
import { giveWay, paced, ROWS_A_WRITE, slicesOf } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { loadDirectory } from "./directory.ts";
import { matchLearners } from "./match.ts";
import { planAccounts, type Plan } from "./plan.ts";

type Line = RosterReport["learners"][number];

export async function getRosterLayout(
  caller: Caller,
  classId: string,
  { file, ...chosen }: LayoutQuery & { file: Buffer },
): Promise<RosterLayout> {
  unarchived(await requireMember(caller, classId, "instructor"));
  return caller.site.threads.run("readLayout", file, chosen);
}

/** Applied whole or not at all. Only an account made here gets a sign-in link. */
export async function importRoster(
  caller: Caller,
  classId: string,
  { file, preview, samePerson, ...chosen }: RosterQuery & { file: Buffer },
): Promise<RosterReport> {
  const { site, locale } = caller;
  const actor = requireActor(caller);
  unarchived(await requireMember(caller, classId, "instructor"));
  const roster = await site.threads.run("readRoster", file, chosen);

  async function report(db: Transaction): Promise<RosterReport> {
    const directory = await loadDirectory(db, actor, classId, roster.learners);
    await giveWay();
    const { matches, skipped } = matchLearners(roster.learners, directory, new Set(samePerson));
    await giveWay();
    const plans = await planAccounts(db, matches, directory);
    const links = preview ? undefined : await enrol(caller, db, classId, plans);
    const learners = await Array.fromAsync(paced(plans), (plan) => ({
      ...lineOf(plan, locale),
      link: links?.get(plan.account.id),
    }));
    return {
      learners,
      skipped: [...roster.skipped, ...skipped]
        .sort((a, b) => a.line - b.line)
        .map(({ line, reason }) => ({ line, reason: formatMessage(reason, locale) })),
    };
  }
  return preview ? report(site.db) : changeMembers(site, classId, report);
}

/** New rows are written many at a time, as every other write waits for the transaction. */
async function enrol(
  caller: Caller,
  tx: Transaction,
  classId: string,
  plans: Plan[],
): Promise<Map<string, SignInLink>> {
  const actor = requireActor(caller);
  for await (const { learner, person, account } of paced(plans)) {
    if (!person) continue;
    await saveUser(tx, actor, person, account);
    const known: Record<string, unknown> | undefined = person.membership;
    const isNew = ([field, value]: [string, unknown]): boolean =>
      value !== undefined && value !== known?.[field];
    if (!known || !Object.entries(learner.listing).some(isNew)) continue;
    await tx.membership.updateMany({
      where: { classId, userId: account.id },
      data: learner.listing,
    });
  }
  const newAccounts = plans.filter(({ person }) => !person).map(({ account }) => account);
  for await (const data of slicesOf(newAccounts, ROWS_A_WRITE)) await tx.user.createMany({ data });
  const joining = plans
    .filter(({ person }) => !person?.membership)
    .map(({ account, learner, person }) => ({
      classId,
      userId: account.id,
      role: "learner" as const,
      isConfirmed: !person,
      ...learner.listing,
    }));
  for await (const data of slicesOf(joining, ROWS_A_WRITE))
    await tx.membership.createMany({ data });
  return issueSignInLinks(
    caller,
    tx,
    newAccounts.map(({ id }) => id),
    classId,
  );
}

function lineOf({ learner, person, maybe, account, notes }: Plan, locale: Locale): Line {
  const known = person?.membership ? "already_member" : "joins";
  return {
    ...learner.listing,
    line: learner.line,
    name: account.name,
    signInName: signInNameOf(account.email),
    login: account.login ?? undefined,
    outcome: person ? known : "new_account",
    maybe: maybe && { name: maybe.name, signInName: signInNameOf(maybe.email) },
    notes: notes.map((note) => formatMessage(note, locale)),
  };
}
