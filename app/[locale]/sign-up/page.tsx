import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getPolicy } from "#server/accounts/policy.ts";
import { getSignOnOffer } from "#server/sign-on/provider.ts";
import { AccountForm } from "#ui/accounts/account-form.tsx";
import { SignUpClosed } from "#ui/accounts/sign-up-closed.tsx";

export const generateMetadata = titled("accounts.signUp.title");

export default async function SignUpPage(): Promise<ReactNode> {
  const { openSignUp } = await load(getPolicy);
  const signOn = await load(getSignOnOffer);
  if (signOn?.passwordsOff) return <AccountForm purpose="signIn" signOn={signOn} />;
  return openSignUp ? <AccountForm purpose="signUp" signOn={signOn} /> : <SignUpClosed />;
}
