import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { requireActor } from "#server/accounts/access.ts";
import { getUser } from "#server/accounts/get-user.ts";
import { getMailPreferences } from "#server/accounts/mail-preferences.ts";
import { listTokens } from "#server/accounts/personal-tokens.ts";
import { getWaysIn } from "#server/sign-on/provider.ts";
import { AccountSettings } from "#ui/accounts/account-settings.tsx";

export const generateMetadata = titled("accounts.settings.title");

export default async function AccountPage(): Promise<ReactNode> {
  const user = await load((caller) => getUser(caller, requireActor(caller).id));
  return (
    <AccountSettings
      user={user}
      waysIn={await load(getWaysIn)}
      mail={await load(getMailPreferences)}
      tokens={await load(listTokens)}
    />
  );
}
