import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Place } from "#core/api/standings.ts";
import { Badge } from "../controls/notice.tsx";
import { Table } from "../controls/table.tsx";
import { Link } from "../i18n/link.tsx";

export const REFRESH_MS = 4000;

interface BoardTableProps<Row> {
  label: string;
  rows: Row[];
  own: Row | null;
  /** Those after the rank and the name. */
  headings: ReactNode[];
  cells: (row: Row) => ReactNode;
}

/** The viewer's row is marked, and pinned on top unless it is among the first few anyway. */
export function BoardTable<Row extends Place>(props: BoardTableProps<Row>): ReactNode {
  const { label, own, headings, cells } = props;
  const t = useTranslations("leaderboard");
  // Someone who moves between the fetching of two pages is on both.
  const rows = [...new Map(props.rows.map((row) => [row.userId, row])).values()];
  const isPinned = own && !rows.slice(0, 10).some(({ userId }) => userId === own.userId);
  return (
    <Table label={label} headings={[t("rank"), t("name"), ...headings]}>
      {isPinned && (
        <PlaceRow place={own} isOwn className="border-b-accent border-b-2">
          {cells(own)}
        </PlaceRow>
      )}
      {rows.map((row) => (
        <PlaceRow key={row.userId} place={row} isOwn={row.userId === own?.userId}>
          {cells(row)}
        </PlaceRow>
      ))}
    </Table>
  );
}

interface PlaceRowProps {
  place: Place & { points?: number };
  isOwn: boolean;
  className?: string;
  children: ReactNode;
}

function PlaceRow({ place, isOwn, className, children }: PlaceRowProps): ReactNode {
  const t = useTranslations("leaderboard");
  const format = useFormatter();
  // Until someone scores in a contest, all share the first place.
  const hasMedal = place.rank <= 3 && place.points !== 0;
  return (
    <tr className={clsx(isOwn && "bg-sunken", className)}>
      <td className="w-16">
        <span
          className={clsx(
            "inline-grid h-7 min-w-7 place-items-center rounded-full font-medium",
            hasMedal ? "bg-warn-soft text-warn" : "text-muted",
          )}
        >
          {format.number(place.rank)}
        </span>
      </td>
      <td className="w-full min-w-32 wrap-anywhere">
        <Link href={`/users/${place.userId}`} className="hover:link me-1 font-medium">
          <bdi>{place.name}</bdi>
        </Link>{" "}
        {isOwn && <Badge tone="accent">{t("you")}</Badge>}
      </td>
      {children}
    </tr>
  );
}
