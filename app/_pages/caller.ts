import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { cache } from "react";
import { isRefusal } from "#core/messages/refusal.ts";
import { identify } from "#server/accounts/identify.ts";
import { currentSite, type Caller } from "#server/platform/site/site.ts";
import { ADDRESS_HEADER, localeOfAddress } from "./request-address.ts";

export const pageCaller = cache(async (): Promise<Caller> => {
  const request = await headers();
  const site = currentSite();
  const locale = localeOfAddress(request.get(ADDRESS_HEADER) ?? "") ?? "en";
  // Pages go by the cookie alone: a proxy in front may send an Authorization of its own.
  const cookie = request.get("cookie");
  return {
    site,
    locale,
    actor: cookie ? await identify(site, new Headers({ cookie })) : undefined,
  };
});

/** Calls a use case for a page. A refusal becomes the sign-in page, the exam's, or "not found". */
export async function load<Args extends unknown[], Result>(
  action: (caller: Caller, ...args: Args) => Promise<Result>,
  ...args: Args
): Promise<Result> {
  const caller = await pageCaller();
  try {
    return await action(caller, ...args);
  } catch (error) {
    if (!isRefusal(error) || error.kind === "unavailable") throw error;
    const { key, params } = error.reason;
    if (key === "errors.closedByExam")
      redirect(`/${caller.locale}/rounds/${params?.roundId as string}`);
    if (error.kind !== "unauthenticated") notFound();
    const next = (await headers()).get(ADDRESS_HEADER) ?? "";
    redirect(`/${caller.locale}/sign-in?${new URLSearchParams({ next }).toString()}`);
  }
}
