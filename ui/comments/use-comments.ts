import { useEffect, useEffectEvent, useSyncExternalStore } from "react";
import useSWR, { type SWRResponse } from "swr";
import type { Comments } from "#core/api/comments.ts";
import { api, read } from "../api/client.ts";
import { useViewer } from "../shell/viewer.tsx";
import { useUnread } from "./use-unread.ts";

export const REFRESH_MS = 15_000;

export type SubjectPath = `/api/v1/${"submissions" | "conversations"}/${string}`;

/** Follows a conversation, and marks as read what is on show. */
export function useComments(
  subject: SubjectPath,
  initial?: Comments,
): SWRResponse<Comments, unknown> {
  const path = subject.includes("/submissions/") ? (`${subject}/comments` as const) : subject;
  const comments = useSWR<Comments, unknown>(
    [path, useViewer()?.id],
    () => read<Comments>(path as `/api/v1/submissions/${string}/comments`),
    { fallbackData: initial, refreshInterval: REFRESH_MS },
  );
  const { mutate: countAgain } = useUnread();
  const isInView = useSyncExternalStore(
    onVisibility,
    () => !document.hidden,
    () => false,
  );
  const conversation = comments.data?.conversation;
  const upTo = isInView && conversation?.isUnread ? conversation.last.id : undefined;

  const markRead = useEffectEvent(async () => {
    if (!conversation) return;
    await api(`POST /api/v1/conversations/${conversation.id}/read`, { upTo });
    await Promise.all([countAgain(), comments.mutate()]);
  });
  useEffect(() => {
    // If it fails, the conversation only stays unread.
    if (upTo) markRead().catch(() => undefined);
  }, [upTo]);
  return comments;
}

function onVisibility(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}
