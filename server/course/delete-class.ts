import { requireActor } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import { requireMember } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { slugsOf, WITH_PROBLEMS } from "../rounds/access.ts";
import { requeueHeldGrades } from "../rounds/grades-changed.ts";
import { planShowingSolves } from "../standings/show-solves.ts";

/** Its members keep their accounts, submissions and saved code. */
export async function deleteClass(caller: Caller, id: string): Promise<void> {
  const { site } = caller;
  const actor = requireActor(caller);
  const { name } = await requireMember(caller, id, "instructor");
  const tasks = await site.db.$transaction(async (tx) => {
    const hidden = await tx.timing.groupBy({ by: "problemSlug", where: { frozen: true } });
    const rounds = await tx.round.findMany({ where: { classId: id }, include: WITH_PROBLEMS });
    const held = await Array.fromAsync(rounds, (round) => requeueHeldGrades(site, tx, round));
    const { count } = await tx.class.deleteMany({ where: { id } });
    if (count === 0) return [];
    await recordChange(tx, actor, { key: "audit.classDeleted", params: { class: name } });
    const own = new Set(rounds.flatMap(slugsOf));
    const slugs = hidden.map(({ problemSlug }) => problemSlug).filter((slug) => own.has(slug));
    return [...held.flat(), ...(await planShowingSolves(tx, slugs, actor.id))];
  });
  site.tasks.start(...tasks);
}
