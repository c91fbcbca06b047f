import type { ReactNode } from "react";
import { titled } from "#app/_pages/metadata.ts";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { getSignOnOffer } from "#server/sign-on/provider.ts";
import { ForgotPassword } from "#ui/mail/forgot-password.tsx";

export const generateMetadata = titled("mail.forgot.title");

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const { site } = await pageCaller();
  const passwordsOff = (await load(getSignOnOffer))?.passwordsOff ?? false;
  return (
    <ForgotPassword sendsMail={site.settings.mail !== undefined} passwordsOff={passwordsOff} />
  );
}
