import { Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useRef, useState, type ReactNode } from "react";
import type { ProblemChoice } from "#core/api/problems.ts";
import { findChoices } from "#core/problems/find-choices.ts";
import { MAX_SEARCH_LENGTH } from "#core/problems/search.ts";
import { Select, TextInput } from "../controls/field.tsx";
import { Badge } from "../controls/notice.tsx";
import { useTagName } from "./badges.tsx";

const SHOWN = 8;
/** A longer list can't be looked through. */
const MAX_LISTED = 100;

interface ProblemPickerProps {
  choices: ProblemChoice[];
  chosen: string[];
  limit: number;
  onPick: (slug: string) => void;
}

/** For a form whose field `problems` needs at least one. */
export function ProblemPicker({ choices, chosen, limit, onPick }: ProblemPickerProps): ReactNode {
  const t = useTranslations("course.picker");
  const tagName = useTagName();
  const box = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState("");
  const unused = choices.filter(({ slug }) => !chosen.includes(slug));
  const isFull = chosen.length >= limit;
  const isSearching = !isFull && search.trim() !== "";
  const found = isSearching ? findChoices(unused, search.trim(), tagName) : [];
  const isListed = choices.length <= MAX_LISTED;
  const field = { name: "problems", required: chosen.length === 0 };
  function pick(slug: string): void {
    onPick(slug);
    // The matches stay, for more of the same tag, and typing replaces the search.
    box.current?.focus();
    box.current?.select();
  }
  return (
    <div className="grid gap-2 sm:col-span-2">
      <div className="flex flex-wrap items-center gap-2">
        <TextInput
          ref={box}
          type="search"
          autoComplete="off"
          className="flex-1 basis-56"
          aria-label={t("find")}
          placeholder={t("search")}
          maxLength={MAX_SEARCH_LENGTH}
          disabled={isFull}
          {...(!isListed && field)}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (found[0]) pick(found[0].slug);
          }}
        />
        {isListed && (
          <Select
            aria-label={t("add")}
            className="h-10 w-full sm:w-52"
            disabled={isFull}
            {...field}
            value=""
            onChange={({ target }) => onPick(target.value)}
          >
            <option value="">{t("add")}</option>
            {unused.map(({ slug, title }) => (
              <option key={slug} value={slug}>
                {title}
              </option>
            ))}
          </Select>
        )}
      </div>
      <ul className="divide-y overflow-hidden rounded-lg border empty:hidden">
        {found.slice(0, SHOWN).map((choice) => (
          <Match key={choice.slug} choice={choice} onPick={pick} />
        ))}
      </ul>
      <p role="status" className="text-muted text-xs empty:hidden">
        {isFull && t("full", { limit })}
        {isSearching && t(found.length > SHOWN ? "many" : "found", { count: found.length })}
      </p>
    </div>
  );
}

function Match(props: { choice: ProblemChoice; onPick: (slug: string) => void }): ReactNode {
  const { slug, title, tags, isPublic } = props.choice;
  const t = useTranslations("rounds.form");
  const tagName = useTagName();
  return (
    <li>
      <button
        type="button"
        className="hover:bg-sunken flex w-full cursor-pointer items-center gap-3 px-3 py-2 text-start text-sm -outline-offset-2"
        // The second click of a double one would land on the next match.
        onClick={({ detail }) => detail < 2 && props.onPick(slug)}
      >
        <Plus className="text-muted size-4 shrink-0" />
        <span className="min-w-0 flex-1 wrap-anywhere">
          <bdi className="font-medium">{title}</bdi>
          <span className="text-muted block text-xs">
            <bdi>{slug}</bdi>
            {tags.map((tag) => ` · ${tagName(tag)}`)}
          </span>
        </span>
        {!isPublic && <Badge>{t("private")}</Badge>}
      </button>
    </li>
  );
}
