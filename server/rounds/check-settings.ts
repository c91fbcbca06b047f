import type { RoundSettings } from "#core/api/rounds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { instantOf, zoneNamed } from "#core/rounds/calendar.ts";
import type { Round } from "#prisma/generated/client.ts";
import { requireAssignable } from "../problems/assignable.ts";
import { findLanguage } from "../problems/languages.ts";
import type { Caller } from "../platform/site/site.ts";
import { slugsOf, type StoredRound } from "./access.ts";
import { checkExamRules } from "./check-exam-rules.ts";

type Columns = Omit<
  Round,
  "id" | "classId" | "description" | "freezeLifted" | "revealedAt" | "updatedAt" | "releasedAt"
>;

/** The settings as they are stored. Those that mean nothing for the round's kind are dropped. */
export async function checkSettings(
  caller: Caller,
  settings: RoundSettings,
  before?: StoredRound,
): Promise<Columns> {
  const { kind, title, feedback, ranking, penaltyMinutes } = settings;
  if (before && before.kind !== kind)
    throw new Refusal("invalid", { key: "errors.roundKindFixed" });
  const slugs = settings.problems.map(({ slug }) => slug);
  await requireAssignable(caller.site.db, caller.actor, slugs, before && slugsOf(before));
  const isContest = kind === "contest";
  return {
    kind,
    title,
    feedback,
    ranking,
    penaltyMinutes,
    ...checkTimes(settings),
    ...(await checkExamRules(caller, settings, before)),
    languages: checkLanguages(caller, settings.languages).join(" "),
    partialCredit: settings.partialCredit && !(isContest && ranking === "icpc"),
    counted: isContest ? "best" : settings.counted,
    lateDays: isContest ? 0 : settings.lateDays,
    latePenalty: isContest ? 0 : settings.latePenalty,
  };
}

function checkTimes(
  settings: RoundSettings,
): Pick<Columns, "timeZone" | "startsAt" | "endsAt" | "freezesAt"> {
  const timeZone = zoneNamed(settings.timeZone);
  const startsAt = instantOf(settings.startsAt, timeZone, "startsAt");
  const endsAt = instantOf(settings.endsAt, timeZone, "endsAt");
  if (endsAt <= startsAt) {
    throw new Refusal("invalid", { key: "errors.endsBeforeStart" }, { field: "endsAt" });
  }

  const freezeMs = settings.kind === "contest" ? settings.freezeMinutes * 60_000 : 0;
  if (freezeMs > endsAt.getTime() - startsAt.getTime()) {
    throw new Refusal("invalid", { key: "errors.freezeTooLong" }, { field: "freezeMinutes" });
  }
  const freezesAt = freezeMs > 0 ? new Date(endsAt.getTime() - freezeMs) : null;
  return { timeZone, startsAt, endsAt, freezesAt };
}

function checkLanguages({ site }: Caller, languages: string[]): string[] {
  const chosen = languages.map((id) => findLanguage(site.judge, id).id);
  return site.judge.languages.map(({ id }) => id).filter((id) => chosen.includes(id));
}
