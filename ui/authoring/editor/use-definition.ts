import { useRouter } from "next/navigation";
import { useState } from "react";
import type { SavedDefinition } from "#core/api/authoring.ts";
import type { Definition } from "#core/problems/definition.ts";
import { mergeDefinitions } from "#core/problems/merge.ts";
import type { Choices, Clash } from "#core/problems/merging/clash.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { api } from "../../api/client.ts";
import { useChange } from "../../api/use-change.ts";
import { isConflict } from "../is-conflict.ts";

interface Edits {
  /** What was loaded or last saved. */
  base: SavedDefinition;
  definition: Definition;
  /** What another editor has saved since, once a save was refused for it. */
  theirs?: SavedDefinition;
  choices: Choices;
  /** The page's copy at the last save. It is older than `base` until the page is read again. */
  outdated?: SavedDefinition;
}

export interface DefinitionEdit {
  definition: Definition;
  isChanged: boolean;
  /** Present while another editor's save has to be combined with these changes. */
  conflict?: { clashes: Clash[]; choices: Choices; choose: (choices: Choices) => void };
  change: (part: Partial<Definition>) => void;
  save: () => Promise<void>;
  drop: () => void;
}

/** The editor's state. It follows the page while nothing is unsaved. */
export function useDefinition(slug: string, saved: SavedDefinition): DefinitionEdit {
  const path = `/api/v1/problems/${slug}/draft/definition` as const;
  const router = useRouter();
  const send = useChange();
  const [kept, keep] = useState<Edits>();
  const shown = (edits?: Edits): Edits =>
    edits && (differs(edits) || edits.outdated === saved) ? edits : unchanged(saved);
  const update = (part: (now: Edits) => Partial<Edits>): void =>
    keep((last) => ({ ...shown(last), ...part(shown(last)) }));

  const edits = shown(kept);
  const { base, definition, theirs, choices } = edits;
  const merge =
    theirs &&
    mergeDefinitions(
      { base: base.definition, ours: definition, theirs: theirs.definition },
      choices,
    );

  async function save(): Promise<void> {
    if (!differs(edits)) return;
    const [from, sent] = [theirs ?? base, merge?.merged ?? definition];
    keep({ base: from, definition: sent, choices: {}, outdated: saved });
    try {
      const request = { revision: from.revision, definition: sent };
      const stored = await send(api(`PUT ${path}`, request));
      keep((now) => ({
        ...unchanged(stored),
        // What was typed during the request is kept.
        ...(now && now.definition !== sent && { definition: now.definition }),
        outdated: saved,
      }));
    } catch (failure) {
      if (!isConflict(failure)) throw failure;
      const latest = await api(`GET ${path}`);
      if (latest.revision !== from.revision) update(() => ({ theirs: latest }));
      // The bar above may have clashes of the draft to show.
      router.refresh();
      throw failure;
    }
  }

  return {
    definition,
    isChanged: differs(edits),
    conflict: merge && {
      clashes: merge.clashes,
      choices,
      choose: (chosen) => update(() => ({ choices: chosen })),
    },
    change: (part) => update((now) => ({ definition: { ...now.definition, ...part } })),
    save,
    drop: () => keep({ ...unchanged(theirs ?? base), outdated: edits.outdated }),
  };
}

function unchanged(base: SavedDefinition): Edits {
  return { base, definition: base.definition, choices: {} };
}

function differs({ base, definition }: Edits): boolean {
  return !isSame(definition, base.definition);
}
