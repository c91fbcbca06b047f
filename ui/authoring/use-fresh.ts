import { useId } from "react";
import type { SWRResponse } from "swr";
import useSWRImmutable from "swr/immutable";
import { api } from "../api/client.ts";
import type { ReplyTo, Route } from "../api/routes.ts";
import { UNTIL_ANSWERED } from "./until-answered.ts";

/** Asks once each time its component is mounted, and never shows an earlier answer. */
export function useFresh<Asked extends Route>(route: Asked): SWRResponse<ReplyTo<Asked>, unknown> {
  const mount = useId();
  return useSWRImmutable<ReplyTo<Asked>, unknown>([route, mount], () => api(route), UNTIL_ANSWERED);
}
