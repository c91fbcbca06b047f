import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Round, RoundChoices, RoundSettings } from "#core/api/rounds.ts";
import { Notice } from "../../controls/notice.tsx";
import { RevealedWarning } from "../revealed-warning.tsx";
import { fieldsOf } from "./fields.ts";

interface ConsequencesProps {
  /** As it is now, which may be later than the edit began. */
  round: Round;
  stored: Round;
  settings: RoundSettings;
  choices: RoundChoices["problems"];
}

/** What saving will do to grades, besides what the fields say. */
export function Consequences({ round, stored, settings, choices }: ConsequencesProps): ReactNode {
  const t = useTranslations("rounds.form");
  const before = fieldsOf(stored);
  const givesTime = settings.endsAt > before.endsAt || settings.lateDays > before.lateDays;
  const effects = round.overrides.flatMap(({ problem, count }) => {
    const find = <One extends { slug: string }>(list: One[]): One | undefined =>
      list.find(({ slug }) => slug === problem);
    const [from, to] = [find(before.problems)?.weight, find(settings.problems)?.weight];
    const title = (find(stored.problems) ?? find(choices))?.title ?? problem;
    if (from === to || Number.isNaN(to)) return [];
    if (to === undefined) return t("overridesKept", { title, count });
    if (from === undefined) return t("overridesBack", { title, count });
    return t("overridesRescaled", { title, count, from, to });
  });
  return (
    <div role="status" className="grid gap-2 empty:hidden">
      {effects.map((effect) => (
        <Notice key={effect} tone="warn">
          {effect}
        </Notice>
      ))}
      {givesTime && round.revealedAt && <RevealedWarning since={round.revealedAt} />}
    </div>
  );
}

interface CaughtUpProps {
  /** What the other editor saved. */
  theirs: RoundSettings;
  clashes: (keyof RoundSettings)[];
}

/** After someone else's save was merged into the form. */
export function CaughtUp({ theirs, clashes }: CaughtUpProps): ReactNode {
  const { kind } = theirs;
  const t = useTranslations("rounds");
  const format = useFormatter();
  function labelOf(name: keyof RoundSettings): string {
    switch (name) {
      case "kind":
        return t(`kinds.${kind}`);
      case "startsAt":
        return t("starts");
      case "endsAt":
        return t(kind === "contest" ? "ends" : "due");
      case "problems":
      case "languages":
      case "feedback":
        return t(name);
      default:
        return t(`form.${name}`);
    }
  }
  function theirValue(name: keyof RoundSettings): string {
    if (name === "problems")
      return theirs.problems.map(({ slug, weight }) => `${slug} ${String(weight)}`).join(", ");
    if (name === "startsAt" || name === "endsAt") return theirs[name].replace("T", " ");
    if (name === "description") return theirs.description ?? "";
    if (name === "feedback") return t(`levels.${theirs.feedback}.name`);
    if (name === "counted" || name === "ranking") return t(`form.${theirs[name]}`);
    if (name === "partialCredit")
      return t(theirs.partialCredit ? "rules.partial" : "rules.allOrNothing");
    if (typeof theirs[name] === "boolean") return t(theirs[name] ? "form.on" : "form.off");
    if (name === "accessCode" && !theirs.accessCode) return t("form.off");
    return String(theirs[name]) || t("anyLanguage");
  }
  const names = clashes.map((name) => `${labelOf(name)} (\u2068${theirValue(name)}\u2069)`);
  return (
    <Notice tone="warn">
      {t("form.caughtUp")} {clashes.length > 0 && t("form.clashes", { names: format.list(names) })}
    </Notice>
  );
}
