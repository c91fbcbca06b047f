import { Languages } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { LOCALES, type Locale } from "#core/locales.ts";
import { api } from "../api/client.ts";
import { IconButton } from "../controls/button.tsx";
import { Menu, MENU_ITEM } from "../controls/menu.tsx";
import { LANGUAGE_NAMES } from "../i18n/language-names.ts";
import { useSiteLocale } from "../i18n/locale.ts";
import { useAddress } from "./use-address.ts";
import { useViewer } from "./viewer.tsx";

/** Their mail is then written in it. The page is about to go, so the request must outlive it. */
function remember(locale: Locale): void {
  api("PATCH /api/v1/mail/preferences", { locale }, { keepalive: true }).catch(() => undefined);
}

export function LanguageMenu(): ReactNode {
  const t = useTranslations("shell");
  const viewer = useViewer();
  const current = useSiteLocale();
  const page = useAddress().slice(`/${current}`.length);
  return (
    <Menu button={<IconButton icon={Languages} label={t("language")} />}>
      {LOCALES.map((locale) => (
        <a
          key={locale}
          className={MENU_ITEM}
          href={`/${locale}${page}`}
          lang={locale}
          onClick={viewer && (() => remember(locale))}
          aria-current={locale === current || undefined}
        >
          {LANGUAGE_NAMES[locale]}
        </a>
      ))}
    </Menu>
  );
}
