import { useState } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { Program } from "#core/judging/program.ts";
import { choose, edit, replace, type LocalDraft } from "#core/learning/local-draft.ts";
import { draftOf, newestLanguages } from "#core/learning/local-work.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { useStored, writeStored } from "../browser/use-stored.ts";
import type { Work } from "./saving/use-work.ts";

/** For someone who has never chosen one. */
const FIRST_LANGUAGE = "python";

export interface Code extends Program {
  /** The account's text, where that has changed too. */
  rival: string | undefined;
  /** Another language, in which code was written elsewhere since this tab chose its own. */
  newerIn: Problem["languages"][number] | undefined;
  chooseLanguage: (language: string) => void;
  type: (source: string) => void;
  /** Keeps what was there among the earlier versions, and switches to the program's language. */
  load: (program: Program) => void;
  reset: () => void;
  settleClash: (chosen: string) => void;
}

/** The code in the editor. A tab opens in the language of the newest code, and then keeps its own. */
export function useCode({ languages }: Problem, work: Work, asked: string | undefined): Code {
  const usable = languages.filter(({ unavailable }) => !unavailable);
  const find = (wanted: unknown): (typeof usable)[number] | undefined =>
    usable.find(({ id }) => id === wanted);
  const newest = newestLanguages(work.drafts).find(find);
  const lastUsed = useStored("language");

  const { owner } = work.key;
  const [choice, setChoice] = useState<{ owner: string; language: string; newest?: string }>();
  const own = choice?.owner === owner ? choice : undefined;
  const chosen =
    find(own?.language) ??
    find(asked) ??
    find(newest) ??
    find(lastUsed) ??
    find(FIRST_LANGUAGE) ??
    usable[0];
  const { id: language = "", starterCode = "" } = chosen ?? {};
  if (useHydrated() && !own) setChoice({ owner, language, newest });

  function switchTo(used: string, newestNow: string | undefined): void {
    setChoice({ owner, language: used, newest: newestNow });
    if (used !== lastUsed) writeStored("language", used);
  }
  function write(part: string, change: (draft: LocalDraft) => LocalDraft): void {
    work.change(part, change);
    switchTo(part, part);
  }
  const load = (program: Program): void =>
    write(program.language, (last) => replace(last, program.source));

  const draft = draftOf(work.drafts, language);
  return {
    language,
    source: draft?.source ?? starterCode,
    rival: draft?.rival?.source,
    newerIn: own && newest !== language && newest !== own.newest ? find(newest) : undefined,
    chooseLanguage: (wanted) => switchTo(wanted, newest),
    type: (source) => write(language, (last) => edit(last, source)),
    load,
    reset: () => load({ language, source: starterCode }),
    settleClash: (source) => write(language, (last) => choose(last, source)),
  };
}
