import type { RoundChoices } from "#core/api/rounds.ts";
import { requireMember, unarchived } from "../classes/access.ts";
import { listAssignable } from "../problems/assignable.ts";
import type { Caller } from "../platform/site/site.ts";

/** What the caller can make a round of. */
export async function getRoundChoices(caller: Caller, classId: string): Promise<RoundChoices> {
  unarchived(await requireMember(caller, classId, "instructor"));
  return {
    problems: await listAssignable(caller),
    languages: caller.site.judge.languages.map(({ id, name }) => ({ id, name })),
  };
}
