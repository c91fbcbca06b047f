import useSWR, { type SWRResponse } from "swr";
import type { Unread } from "#core/api/comments.ts";
import { api } from "../api/client.ts";
import { useViewer } from "../shell/viewer.tsx";

/** Fetched by the browser, as a problem's page is kept and shared between its readers. */
export function useUnread(refreshInterval?: number): SWRResponse<Unread, unknown> {
  const viewer = useViewer();
  return useSWR<Unread, unknown>(viewer && ["unread", viewer.id], () => api("GET /api/v1/unread"), {
    refreshInterval,
    // The header keeps it fresh for every other part.
    revalidateOnMount: refreshInterval !== undefined,
  });
}
