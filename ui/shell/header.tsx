"use client";

import { Menu as MenuIcon, Scale, SunMoon } from "lucide-react";
import { useTranslations } from "next-intl";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { InboxButton } from "../comments/inbox-button.tsx";
import { IconButton } from "../controls/button.tsx";
import { Menu, MENU_ITEM } from "../controls/menu.tsx";
import { Link } from "../i18n/link.tsx";
import { toggleTheme } from "../theme/theme.ts";
import { AccountMenu } from "./account-menu.tsx";
import { LanguageMenu } from "./language-menu.tsx";
import { useViewer } from "./viewer.tsx";

const OPEN_SECTIONS = ["problems", "leaderboard", "lab"] as const;
const SECTIONS = {
  visitor: OPEN_SECTIONS,
  learner: [...OPEN_SECTIONS, "classes"],
  instructor: [...OPEN_SECTIONS, "classes", "teach"],
  admin: [...OPEN_SECTIONS, "classes", "teach", "admin"],
} as const;

export function Header(): ReactNode {
  const t = useTranslations("shell");
  const currentSection = usePathname().split("/")[2];
  const viewer = useViewer();
  const links = SECTIONS[viewer?.role ?? "visitor"].map((section) => ({
    href: `/${section}`,
    "aria-current": section === currentSection ? ("page" as const) : undefined,
    children: t(`sections.${section}`),
  }));

  return (
    <header className="bg-surface flex h-14 shrink-0 items-center gap-1 border-b px-3 sm:px-5">
      <a
        href="#main"
        className="bg-surface link z-50 rounded-lg p-2 not-focus:sr-only focus:absolute"
      >
        {t("skip")}
      </a>
      <Link
        href={viewer ? "/home" : "/problems"}
        className="me-4 flex items-center gap-2.5 rounded-lg text-lg font-semibold"
      >
        <Scale className="bg-accent text-on-accent size-8 rounded-lg p-1.5" />
        <span className="max-[360px]:sr-only">{t("name")}</span>
      </Link>
      <nav aria-label={t("navigation")} className="flex gap-1 max-lg:hidden">
        {links.map((link) => (
          <Link
            key={link.href}
            className="text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink rounded-lg px-3 py-2 text-sm font-medium whitespace-nowrap"
            {...link}
          />
        ))}
      </nav>
      <div className="flex-1" />
      <LanguageMenu />
      <IconButton icon={SunMoon} label={t("theme")} onClick={toggleTheme} />
      <InboxButton />
      <AccountMenu />
      <Menu button={<IconButton icon={MenuIcon} label={t("navigation")} className="lg:hidden" />}>
        {links.map((link) => (
          <Link key={link.href} className={MENU_ITEM} {...link} />
        ))}
      </Menu>
    </header>
  );
}
