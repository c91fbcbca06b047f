"use client";

import { useTranslations } from "next-intl";
import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { buttonStyle } from "../controls/button.tsx";
import { Link } from "../i18n/link.tsx";

const ACCOUNT_PAGE = /^\/\w+\/(sign-in|sign-up|setup|forgot-password|welcome)$/;

/** The page to come back to after signing in: this one, or the one that sent us here. */
export function useReturnPath(): string {
  const path = usePathname();
  const next = useSearchParams().get("next") ?? "";
  // The list of problems is a visitor's first page, and not one that they chose.
  if (!ACCOUNT_PAGE.test(path)) return path.replace(/^(\/\w+)\/problems$/, "$1/home");
  // Only our own pages: anything else would make this a redirect to anywhere.
  return /^\/[a-z]{2}\//.test(next) ? next : "/";
}

export function SignInLink(): ReactNode {
  const t = useTranslations("accounts.signIn");
  const next = encodeURIComponent(useReturnPath());
  return (
    <Link href={`/sign-in?next=${next}`} className={buttonStyle("primary")}>
      {t("action")}
    </Link>
  );
}
