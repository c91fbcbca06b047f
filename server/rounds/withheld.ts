import { Refusal } from "#core/messages/refusal.ts";
import { isUnreleased } from "#core/rounds/exam.ts";
import { WITHHELD, WITHHELD_UNTIL_RELEASE, type Aid } from "#core/rounds/rules.ts";
import type { Caller } from "../platform/site/site.ts";
import { roundsOn, type CallersRound } from "./rounds-on.ts";

/**
 * While any learner of a round can submit, what it withholds is withheld from their classmates, who
 * could pass it on, and from visitors, or signing out would show it.
 */
export function withheldBy(rounds: CallersRound[]): Aid[] {
  const aids = [
    ...rounds.flatMap(({ isOpenToSomeone, feedback }) =>
      isOpenToSomeone ? WITHHELD[feedback] : [],
    ),
    ...(rounds.some(isUnreleased) ? WITHHELD_UNTIL_RELEASE : []),
  ];
  return [...new Set(aids)];
}

export async function isWithheld(caller: Caller, slug: string, aid: Aid): Promise<boolean> {
  return withheldBy(await roundsOn(caller, slug)).includes(aid);
}

export async function requireAid(
  caller: Caller,
  slug: string,
  aid: Exclude<Aid, "counterexamples">,
): Promise<void> {
  const rounds = await roundsOn(caller, slug);
  if (!withheldBy(rounds).includes(aid)) return;
  if (!caller.actor) throw new Refusal("unauthenticated", { key: "errors.withheldFromVisitors" });
  throw rounds.some(isUnreleased) && (aid === "editorial" || aid === "oracle")
    ? new Refusal("forbidden", { key: `errors.${aid}Unreleased` })
    : new Refusal("forbidden", { key: `errors.${aid}Withheld` });
}
