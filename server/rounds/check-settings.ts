import type { RoundSettings } from "#core/api/rounds.ts";
import { offersLanguage } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { titleOf } from "#core/problems/manifest.ts";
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
    languages: (await checkLanguages(caller, settings.languages, slugs)).join(" "),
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

async function checkLanguages(
  { site, locale }: Caller,
  languages: string[],
  slugs: string[],
): Promise<string[]> {
  const chosen = languages.map((id) => findLanguage(site.judge, id).id);
  if (chosen.length === 0) return [];
  const problems = await site.db.problem.findMany({ where: { slug: { in: slugs } } });
  for (const { slug, versionHash } of problems) {
    const problem = await site.versions.get(versionHash);
    if (chosen.some((id) => offersLanguage(problem, id))) continue;
    const params = { title: titleOf(slug, problem.manifest, locale) };
    throw new Refusal(
      "invalid",
      { key: "errors.problemOutsideLanguages", params },
      { field: "languages" },
    );
  }
  return site.judge.languages.map(({ id }) => id).filter((id) => chosen.includes(id));
}
