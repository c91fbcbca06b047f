import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { AccountCard } from "../accounts/account-card.tsx";
import { SignOnButton } from "./sign-on-button.tsx";

interface WelcomeProps {
  providerName: string;
  token: string;
  signInName: string;
}

/** A sign-in link's page, where passwords are off. */
export function WelcomeBySignOn({ providerName, token, signInName }: WelcomeProps): ReactNode {
  const t = useTranslations("accounts.signOn");
  return (
    <AccountCard title={t("welcome")} lead={t("welcomeLead", { name: signInName })}>
      <SignOnButton name={providerName} token={token} />
    </AccountCard>
  );
}
