import { Refusal } from "#core/messages/refusal.ts";
import { isUnreleased, needsStart } from "#core/rounds/exam.ts";
import { WITHHELD, WITHHELD_UNTIL_RELEASE, type Aid } from "#core/rounds/rules.ts";
import { isWithin, windowOf, type Schedule } from "#core/rounds/window.ts";
import { begunRounds } from "../platform/database/statements/rounds.ts";
import type { Caller } from "../platform/site/site.ts";
import { allowsLanguage } from "./access.ts";
import { ownWindow, withOwnTimes, type OwnRound } from "./own-window.ts";

/** What the caller's rounds ask of them on one problem. */
export interface Restrictions {
  /** Of those that are open to the caller, an exam, or else the one due first. */
  roundId: string | undefined;
  examId: string | undefined;
  closedExamId: string | undefined;
  /** Those whose window is open to the caller, who may not have started, or be out of time. */
  exams: OwnRound[];
  /** How many take the caller's work now. */
  openRounds: number;
  /** By any that is still open to someone. */
  withheld: Aid[];
  /** Whether a round's results are unreleased, which withholds some aids past its end. */
  awaitsRelease: boolean;
  /** Whether any that is open to the caller takes the language. With no round open, all are taken. */
  allows: (language: string) => boolean;
}

/**
 * While any learner of a round can submit, what it withholds is withheld from their classmates, who
 * could pass it on, and from visitors, or signing out would show it.
 */
export async function restrictionsOn(
  { site, actor }: Caller,
  slug: string,
  now = new Date(),
): Promise<Restrictions> {
  const rounds = await begunRounds(site.db, slug, actor?.id, now);
  const isOpen = (round: Schedule, endsAt: Date | null): boolean =>
    isWithin(windowOf(round, endsAt ? { endsAt } : undefined), now);
  const open = rounds.filter((round) => isOpen(round, round.lastExtension));
  const examIds = (actor ? rounds : open).flatMap(({ id, isExam }) => (isExam ? id : []));
  const begunExams =
    examIds.length === 0
      ? []
      : await site.db.round.findMany({
          where: { id: { in: examIds } },
          include: withOwnTimes(actor?.id ?? ""),
        });

  const theirs = (actor ? open : []).filter((round) => isOpen(round, round.ownExtension));
  const exams = begunExams.filter((exam) => theirs.some(({ id }) => id === exam.id));
  // Until they start an exam, they aren't told that this problem is in it.
  const started = exams.filter((exam) => !needsStart(exam) || exam.sittings[0]?.startedAt);
  const running = started.filter((exam) => isWithin(ownWindow(exam), now));
  const plain = theirs.filter(({ isExam }) => !isExam);
  const own = [...running, ...plain];
  const closed = running.find(({ closedBook }) => closedBook);
  const examId = (closed ?? running[0] ?? (plain.length === 0 ? started[0] : undefined))?.id;
  const awaitsRelease = begunExams.some(isUnreleased);
  const withheld = [
    ...open.flatMap(({ feedback }) => WITHHELD[feedback]),
    ...(awaitsRelease ? WITHHELD_UNTIL_RELEASE : []),
  ];
  return {
    roundId: examId ?? plain[0]?.id,
    examId,
    closedExamId: closed?.id,
    exams,
    openRounds: own.length,
    withheld: [...new Set(withheld)],
    awaitsRelease,
    allows: (language) => own.length === 0 || own.some((round) => allowsLanguage(round, language)),
  };
}

export async function isWithheld(caller: Caller, slug: string, aid: Aid): Promise<boolean> {
  return (await restrictionsOn(caller, slug)).withheld.includes(aid);
}

export async function requireAid(
  caller: Caller,
  slug: string,
  aid: Exclude<Aid, "counterexamples">,
): Promise<void> {
  const { withheld, awaitsRelease } = await restrictionsOn(caller, slug);
  if (!withheld.includes(aid)) return;
  if (!caller.actor) throw new Refusal("unauthenticated", { key: "errors.withheldFromVisitors" });
  throw awaitsRelease && (aid === "editorial" || aid === "oracle")
    ? new Refusal("forbidden", { key: `errors.${aid}Unreleased` })
    : new Refusal("forbidden", { key: `errors.${aid}Withheld` });
}

/** A refusal now is kinder than a submission that silently doesn't count. */
export function requireAllowedLanguage(
  caller: Caller,
  { allows }: Restrictions,
  language: string,
): void {
  if (allows(language)) return;
  const names = caller.site.judge.languages.filter(({ id }) => allows(id)).map(({ name }) => name);
  const params = { choices: names.join(", ") };
  throw new Refusal("invalid", { key: "errors.languageNotInRound", params });
}
