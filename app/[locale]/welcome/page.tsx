import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { inspectLink } from "#server/accounts/spend-link.ts";
import { getSignOnOffer } from "#server/sign-on/provider.ts";
import { AccountForm } from "#ui/accounts/account-form.tsx";
import { DeadLink } from "#ui/accounts/dead-link.tsx";
import { WelcomeBySignOn } from "#ui/sign-on/welcome-by-sign-on.tsx";

export const generateMetadata = titled("accounts.welcome.title");

export default async function WelcomePage({ searchParams }: PageProps): Promise<ReactNode> {
  const token = String((await searchParams).token);
  const link = await load(inspectLink, token);
  if ("fault" in link) return <DeadLink cause={link.fault} />;
  const { signInName, takesPassword } = link;
  const signOn = await load(getSignOnOffer);
  if (signOn && !takesPassword) {
    return <WelcomeBySignOn providerName={signOn.name} token={token} signInName={signInName} />;
  }
  return (
    <AccountForm
      purpose="welcome"
      token={token}
      signInName={signInName}
      signOn={signOn && { ...signOn, passwordsOff: false }}
    />
  );
}
