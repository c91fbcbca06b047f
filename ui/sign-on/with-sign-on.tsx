import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { SignOnOffer } from "#core/api/sign-on.ts";
import { SignOnButton } from "./sign-on-button.tsx";

interface WithSignOnProps {
  offer: SignOnOffer | undefined;
  /** Of a sign-in link. */
  token: string | undefined;
  /** The form that takes a password. */
  children: ReactNode;
}

export function WithSignOn({ offer, token, children }: WithSignOnProps): ReactNode {
  const t = useTranslations("accounts.signOn");
  if (!offer) return children;
  return (
    <div className="grid gap-5">
      <SignOnButton name={offer.name} token={token} />
      {offer.passwordsOff ? (
        <details>
          <summary className="text-muted cursor-pointer py-1 text-sm">{t("adminsOnly")}</summary>
          <div className="pt-4">{children}</div>
        </details>
      ) : (
        <>
          <p className="text-muted flex items-center gap-3 text-sm before:flex-1 before:border-t after:flex-1 after:border-t">
            {t("or")}
          </p>
          {children}
        </>
      )}
    </div>
  );
}
