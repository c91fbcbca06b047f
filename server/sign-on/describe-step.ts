import { formatMessage } from "#core/messages/format.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { Caller } from "../platform/site/site.ts";
import { unseal } from "./flow.ts";

type Described = { next: string } & ({ email: string } | { fault: string });

/** What a sign-on that didn't end in a session has to tell. */
export async function describeStep(
  { site, locale }: Caller,
  { join, failure }: { join: string; failure: string },
): Promise<Described> {
  try {
    if (join) {
      const { identity, next } = await unseal(site, "join", join);
      return { email: identity.email, next };
    }
    const { reason, next } = await unseal(site, "failure", failure);
    return { fault: formatMessage(reason, locale), next };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { fault: formatMessage(error.reason, locale), next: "/" };
  }
}
