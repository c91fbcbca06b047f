import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { MAX_SEARCH_LENGTH } from "#core/problems/search.ts";
import { TextInput } from "../controls/field.tsx";
import { Notice } from "../controls/notice.tsx";
import type { ListAddress } from "./use-list-address.ts";

const TYPING_PAUSE_MS = 200;

interface ListControlsProps {
  address: ListAddress;
  label: string;
  className?: string;
  /** Filters, to go beside the search. */
  children?: ReactNode;
}

/** The search of a list that the site pages. */
export function ListControls({
  address,
  label,
  className,
  children,
}: ListControlsProps): ReactNode {
  const t = useTranslations("shell");
  const search = address.query.get("search") ?? "";
  // Held only until the address has it, so that the box follows Back and Forward.
  const [typed, setTyped] = useState<string>();
  if (typed === search && !address.isBusy) setTyped(undefined);
  const send = useEffectEvent((text: string) => address.choose("search", text, "replace"));
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => send(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className={clsx("flex flex-wrap gap-2", className)}>
      <TextInput
        type="search"
        className={children ? "sm:flex-1 sm:basis-48" : "max-w-xs"}
        aria-label={label}
        placeholder={label}
        maxLength={MAX_SEARCH_LENGTH}
        value={typed ?? search}
        onChange={({ target }) => setTyped(target.value)}
      />
      {children}
      {address.isCutOff && (
        <div className="w-full">
          <Notice tone="warn">{t("unreachable")}</Notice>
        </div>
      )}
    </div>
  );
}
