import type { ReactNode } from "react";
import { titled } from "#app/_pages/metadata.ts";
import { pageCaller } from "#app/_pages/caller.ts";
import { ForgotPassword } from "#ui/mail/forgot-password.tsx";

export const generateMetadata = titled("mail.forgot.title");

export default async function ForgotPasswordPage(): Promise<ReactNode> {
  const { site } = await pageCaller();
  return <ForgotPassword sendsMail={site.settings.mail !== undefined} />;
}
