import type { ReactNode } from "react";
import { load } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import { getMailStatus } from "#server/admin/mail-status.ts";
import { getLtiSetup } from "#server/lti/platforms/platforms.ts";
import { getSignOnSettings } from "#server/sign-on/settings.ts";
import { LtiConnection } from "#ui/lti/lti-connection.tsx";
import { MailConnection } from "#ui/mail/mail-connection.tsx";
import { SignOnConnection } from "#ui/sign-on/sign-on-connection.tsx";

export const generateMetadata = titled("admin.connections");

export default async function ConnectionsPage(): Promise<ReactNode> {
  return (
    <>
      <MailConnection initial={await load(getMailStatus)} />
      <LtiConnection setup={await load(getLtiSetup)} />
      <SignOnConnection settings={await load(getSignOnSettings)} />
    </>
  );
}
