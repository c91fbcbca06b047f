import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getPolicy } from "#server/accounts/policy.ts";
import { getSignOnOffer } from "#server/sign-on/provider.ts";
import { AccountForm } from "#ui/accounts/account-form.tsx";

export const generateMetadata = titled("accounts.signIn.title");

export default async function SignInPage(): Promise<ReactNode> {
  const { openSignUp } = await load(getPolicy);
  const { site } = await pageCaller();
  return (
    <AccountForm
      purpose="signIn"
      openSignUp={openSignUp}
      sendsMail={site.settings.mail !== undefined}
      signOn={await load(getSignOnOffer)}
    />
  );
}
