import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CardSection } from "../controls/section.tsx";
import { SignOnButton } from "./sign-on-button.tsx";

export function OwnSignOn({ name, isJoined }: { name: string; isJoined: boolean }): ReactNode {
  const t = useTranslations("accounts.signOn");
  return (
    <CardSection title={t("title")} lead={t(isJoined ? "joined" : "notJoined", { name })}>
      {!isJoined && <SignOnButton name={name} join />}
    </CardSection>
  );
}
