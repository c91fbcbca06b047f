import { useSyncExternalStore } from "react";
import type { DraftSave } from "#core/api/my-work.ts";
import { answered, saveOf } from "#core/learning/local-draft.ts";
import { draftOf } from "#core/learning/local-work.ts";
import { api, ApiError } from "../../api/client.ts";
import { markPageStale } from "../../api/stale-page.ts";
import { changeWork, nameOf, readWork, storedWorkKeys, type WorkKey } from "./stored-work.ts";

/** Browsers let 64 KB of requests outlive a page. */
const KEEPALIVE_BYTES = 60_000;
const GIVE_UP_MS = 30_000;
/** Sending the same again would get the same answer. */
const LASTING_REFUSALS = [400, 404, 413, 422];

interface Unsent extends WorkKey {
  part: string;
}

/** How the last save of each part went, and of which edit. */
const attempts = new Map<string, { edits: number; isUnderWay: boolean; failure?: unknown }>();
const listeners = new Set<() => void>();

/** In the order of editing, so that the newest text gets the highest revision. */
export async function sendWork(owner: string): Promise<void> {
  for (const unsent of unsentOf(owner)) await send(unsent);
}

/** For a page that is closing, and can't wait for one answer before the next request. */
export function sendWorkAtOnce(owner: string): void {
  for (const unsent of unsentOf(owner)) void send(unsent);
}

export function isTooLargeToSendOnLeaving(owner: string): boolean {
  const saves = unsentOf(owner).flatMap((unsent) => dueSave(unsent) ?? []);
  return !fitsKeepalive(saves);
}

/** Why one of the parts could not be saved, if one could not. */
export function useSaveFailure(key: WorkKey, parts: string[]): unknown {
  return useSyncExternalStore(
    subscribe,
    () => parts.map((part) => attempts.get(idOf({ ...key, part }))?.failure).find(Boolean),
    () => undefined,
  );
}

function unsentOf(owner: string): Unsent[] {
  return storedWorkKeys()
    .filter((key) => key.owner === owner)
    .flatMap((key) =>
      readWork(key).flatMap(({ part, isSent }) => (isSent ? [] : { ...key, part })),
    );
}

function dueSave(unsent: Unsent): DraftSave | undefined {
  const draft = draftOf(readWork(unsent), unsent.part);
  if (!draft || draft.isSent) return undefined;
  const last = attempts.get(idOf(unsent));
  const isRefused =
    last?.failure instanceof ApiError && LASTING_REFUSALS.includes(last.failure.problem.status);
  if (last?.edits === draft.edits && (last.isUnderWay || isRefused)) return undefined;
  return { ...saveOf(draft, unsent.owner), closedExamId: unsent.closedExamId ?? null };
}

async function send(unsent: Unsent): Promise<void> {
  const save = dueSave(unsent);
  if (!save) return;
  const [id, { edits }] = [idOf(unsent), save];
  attempts.set(id, { ...attempts.get(id), edits, isUnderWay: true });
  try {
    const stored = await api(`PUT /api/v1/problems/${unsent.slug}/my-work/${unsent.part}`, save, {
      keepalive: fitsKeepalive(save),
      signal: AbortSignal.timeout(GIVE_UP_MS),
    });
    attempts.delete(id);
    changeWork(unsent, (work) =>
      work.map((draft) => (draft.part === unsent.part ? answered(draft, save, stored) : draft)),
    );
  } catch (failure) {
    attempts.set(id, { edits, isUnderWay: false, failure });
    // Someone else has signed in, and the page is still the last person's.
    if (failure instanceof ApiError && failure.problem.code === "anotherAccountsWork")
      markPageStale();
  }
  for (const listener of listeners) listener();
}

function fitsKeepalive(body: unknown): boolean {
  return new Blob([JSON.stringify(body)]).size <= KEEPALIVE_BYTES;
}

function idOf(unsent: Unsent): string {
  return `${nameOf(unsent)}:${unsent.part}`;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
