import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getPolicy } from "#server/accounts/policy.ts";
import { getSignOnOffer } from "#server/sign-on/provider.ts";
import { AccountForm } from "#ui/accounts/account-form.tsx";

export const generateMetadata = titled("accounts.signIn.title");

export default async function SignInPage(): Promise<ReactNode> {
  const { openSignUp } = await load(getPolicy);
  return (
    <AccountForm purpose="signIn" openSignUp={openSignUp} signOn={await load(getSignOnOffer)} />
  );
}
