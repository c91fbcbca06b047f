import type { Role } from "#core/accounts/account.ts";
import type { Caller, Site } from "#server/platform/site/site.ts";

/** A new user of a site in this process. */
export async function newCaller(site: Site, role: Role): Promise<Caller> {
  const actor = { id: crypto.randomUUID(), name: role, role };
  await site.db.user.create({ data: { ...actor, email: `${actor.id}@example.org` } });
  return { site, actor, locale: "en" };
}
