/** Someone who has come from an LMS proves that an existing account is theirs too. */
import type { Credentials } from "#core/accounts/account.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Prisma, User } from "#prisma/generated/client.ts";
import { findUser } from "../../accounts/find-user.ts";
import { openSessionIfRight } from "../../accounts/sessions.ts";
import { recordChange } from "../../audit/record.ts";
import { recordAbsences } from "../../classes/absences.ts";
import type { Transaction } from "../../platform/database/database.ts";
import type { Caller, Site } from "../../platform/site/site.ts";
import { letTeach } from "../accounts.ts";
import type { Launch } from "./claims.ts";
import { findIdentity, PROVIDER, refuseAdmin, trust } from "./identify.ts";

/** An older session may be one that someone left behind on a shared computer. */
const FRESH_MINUTES = 10;

/** The password proves the account also where passwords are off, as it does for single sign-on. */
export async function joinByPassword(
  { site }: Caller,
  launch: Launch,
  credentials: Credentials,
): Promise<void> {
  const wrong = new Refusal("unauthenticated", { key: "errors.wrongCredentials" });
  const { response } = await openSessionIfRight(site, credentials, new Headers(), wrong);
  const { token, user } = response as { token: string; user: { id: string } };
  await site.db.session.deleteMany({ where: { token } });
  await join(site, launch, user.id);
}

export async function joinBySession(site: Site, launch: Launch, headers: Headers): Promise<void> {
  const user = await freshlySignedIn(site, headers);
  const params = { minutes: FRESH_MINUTES };
  if (!user) throw new Refusal("unauthenticated", { key: "errors.ltiSignInAfresh", params });
  await join(site, launch, user.id);
}

export async function freshlySignedIn(site: Site, headers: Headers): Promise<User | undefined> {
  const token = await site.auth.sessionTokenIn(headers);
  if (token === undefined) return undefined;
  const session = await site.db.session.findFirst({
    where: { token, createdAt: { gt: new Date(Date.now() - FRESH_MINUTES * 60_000) } },
    include: { user: true },
  });
  return session?.user;
}

/** Whether nothing would be lost with it. */
export async function isUntouched(db: Transaction, id: string, issuer: string): Promise<boolean> {
  const untouched: Prisma.UserWhereInput = {
    role: { not: "admin" },
    accounts: { every: { providerId: PROVIDER } },
    ltiIdentities: { every: { issuer } },
    submissions: { none: {} },
    drafts: { none: {} },
    comments: { none: {} },
    ownProblems: { none: {} },
    studyPaths: { none: {} },
    sittings: { none: { startedAt: { not: null } } },
  };
  return (await db.user.count({ where: { id, ...untouched } })) > 0;
}

function join({ db }: Site, launch: Launch, userId: string): Promise<void> {
  const { issuer } = launch;
  return db.$transaction(async (tx) => {
    const user = refuseAdmin(await findUser(tx, userId));
    const identity = await findIdentity(tx, launch);
    if (identity?.userId !== userId) {
      if ((await tx.ltiIdentity.count({ where: { issuer, userId } })) > 0) {
        throw new Refusal("conflict", { key: "errors.ltiJoinedToAnother" });
      }
      if (identity && (await isUntouched(tx, identity.userId, issuer))) {
        await replace(tx, identity.userId, user);
      } else if (identity?.state === "trusted") {
        throw new Refusal("conflict", { key: "errors.ltiHasWork" });
      }
    }
    await trust(tx, launch, userId);
    await recordChange(tx, user, { key: "audit.ltiJoined", params: { issuer } });
  });
}

/** The account that the LMS had made hands over its seats, and what staff have granted it. */
async function replace(tx: Transaction, oldId: string, user: User): Promise<void> {
  const heir = { userId: user.id };
  for (const { classId, role } of await tx.membership.findMany({ where: { userId: oldId } })) {
    if (role === "instructor") await letTeach(tx, user);
    const key = { classId, ...heir };
    const before = await tx.membership.findMany({ where: key });
    const seat = await tx.membership.upsert({
      where: { classId_userId: key },
      create: { ...key, role },
      update: { role },
    });
    await recordAbsences(tx, classId, { before, after: [seat] });
  }
  const old = { userId: oldId };
  const none = { none: heir };
  await tx.extension.updateMany({ where: { ...old, round: { extensions: none } }, data: heir });
  await tx.override.updateMany({ where: { ...old, round: { overrides: none } }, data: heir });
  await tx.sitting.updateMany({ where: { ...old, round: { sittings: none } }, data: heir });
  await tx.absence.deleteMany({ where: old });
  await tx.user.delete({ where: { id: oldId } });
}
