import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { getMailPreferences } from "#server/accounts/mail-preferences.ts";
import { VerifyEmail } from "#ui/mail/verify-email.tsx";

export const generateMetadata = titled("mail.verify.title");

export default async function VerifyEmailPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { email } = await load(getMailPreferences);
  return <VerifyEmail email={email ?? ""} token={String((await searchParams).token)} />;
}
