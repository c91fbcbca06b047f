import clsx from "clsx";
import { Link2 } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { GridPicture, ItemsPicture, Picture } from "./picture.ts";

export const CHANGED = "bg-warn-soft font-bold text-ink";
export const READ = "outline-accent relative outline-2 -outline-offset-2";
const SHARED = "border-code-keyword border-2";
const INDEX = "text-muted text-[10px] leading-4 font-normal";

interface PictureProps<Shown = Picture> {
  picture: Shown;
  shared: ReadonlySet<number>;
}

export function PictureView({ picture, shared }: PictureProps): ReactNode {
  switch (picture.shape) {
    case "text":
      return <CodeText text={picture.text} />;
    case "same":
      return <SameAs path={picture.path} />;
    case "grid":
      return <GridView picture={picture} shared={shared} />;
    default:
      return <ItemsView picture={picture} shared={shared} />;
  }
}

/** Quotes and commas stay in place around a string that runs right to left. */
export function CodeText({ text }: { text: string }): ReactNode {
  const pieces = text.split(/(?<=")([^"]*\p{Script=Arabic}[^"]*)(?=")/u);
  return (
    <span className="wrap-anywhere whitespace-pre-wrap">
      {pieces.map((piece, index) => (index % 2 ? <bdi key={index}>{piece}</bdi> : piece))}
    </span>
  );
}

function SameAs({ path }: { path: string }): ReactNode {
  const t = useTranslations("stepping");
  return (
    <span className="text-code-keyword font-sans text-xs font-medium">
      <Link2 className="me-1 inline size-3.5" />
      <bdi>{t.rich("sameAs", { path, code: (text) => <code dir="ltr">{text}</code> })}</bdi>
    </span>
  );
}

/** Says to a screen reader what the colours say. */
export function Marks({ picture }: { picture: Picture }): ReactNode {
  const t = useTranslations("stepping");
  const words = [picture.isChanged && t("changed"), picture.isRead && t("read")].filter(Boolean);
  return words.length > 0 && <span className="sr-only"> ({words.join(", ")})</span>;
}

function ItemsView({ picture, shared }: PictureProps<ItemsPicture>): ReactNode {
  const t = useTranslations("stepping");
  const { shape, id = -1, name, items, before, after } = picture;
  const isNested = items.some((item) => item.picture.shape !== "text");
  const isTable = shape === "map" || isNested;
  const note = (text: string): ReactNode => (
    <bdi className="text-muted col-span-2 self-center px-1.5 font-sans text-xs">{text}</bdi>
  );
  const contentOf = (inner: Picture, className: string): ReactNode => (
    <div className={clsx("relative", className, inner.isChanged && CHANGED, inner.isRead && READ)}>
      <PictureView picture={inner} shared={shared} />
      <Marks picture={inner} />
    </div>
  );
  return (
    <div
      className={clsx(
        "w-fit max-w-full rounded-md font-normal",
        isTable ? "grid grid-cols-[auto_auto] border" : "flex flex-wrap gap-y-1",
        shape === "set" && "gap-x-1",
        shared.has(id) && [SHARED, "p-0.5"],
      )}
    >
      {name && note(name)}
      {before > 0 && note(t("more", { count: before }))}
      {items.map(({ label, picture: inner }, place) =>
        isTable ? (
          <div key={place} className="col-span-2 grid grid-cols-subgrid not-first:border-t">
            <div className="text-muted max-w-40 border-e px-1.5 py-0.5">
              <CodeText text={label} />
            </div>
            {contentOf(inner, "min-w-0 px-1.5 py-0.5")}
          </div>
        ) : (
          <div key={place} className="max-w-full text-center">
            {contentOf(
              inner,
              clsx(
                "border-line-strong min-w-7 border px-1.5 py-0.5",
                shape === "set" ? "rounded-xl" : "-me-px",
              ),
            )}
            {shape === "list" && <div className={INDEX}>{label}</div>}
          </div>
        ),
      )}
      {after > 0 && note(t("more", { count: after }))}
      {before + items.length + after === 0 && note(t(`empty.${shape}`))}
    </div>
  );
}

function GridView({ picture, shared }: PictureProps<GridPicture>): ReactNode {
  const t = useTranslations("stepping");
  const { id, look, size, firstCol, rows, read } = picture;
  const width = rows[0]?.cells.length ?? 0;
  const box = Math.sqrt(size.rows);
  const indexStyle = (isRead: boolean): string =>
    clsx(INDEX, "px-1", isRead && "text-accent! font-bold!");
  return (
    <div className="grid gap-1 font-normal">
      <div tabIndex={0} className="relative overflow-x-auto">
        <table className={clsx("border-collapse text-center", shared.has(id) && SHARED)}>
          <thead>
            <tr>
              <td />
              {Array.from({ length: width }, (_, offset) => (
                <th
                  key={offset}
                  scope="col"
                  className={indexStyle(read?.col === firstCol + offset)}
                >
                  {firstCol + offset}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ index: row, id: rowId = -1, sameAs, cells }) => (
              <tr key={row}>
                <th scope="row" className={indexStyle(read?.row === row)}>
                  {row}
                </th>
                {cells.map((cell, offset) => {
                  const col = firstCol + offset;
                  return (
                    <td
                      key={col}
                      aria-current={cell.isRead ? "location" : undefined}
                      className={clsx(
                        "relative h-5.5 min-w-5.5 border px-1 py-0 leading-none whitespace-pre",
                        look === "sudoku" && [
                          row % box === box - 1 && "border-b-line-strong border-b-2",
                          col % box === box - 1 && "border-e-line-strong border-e-2",
                          row === 0 && "border-t-line-strong border-t-2",
                          col === 0 && "border-s-line-strong border-s-2",
                        ],
                        shared.has(rowId) && "border-y-code-keyword border-y-2",
                        cell.isRead
                          ? "bg-accent text-on-accent font-bold"
                          : cell.isChanged
                            ? CHANGED
                            : look === "chess" && (row + col) % 2 === 1 && "bg-line",
                      )}
                    >
                      {cell.text}
                      {(cell.isRead ?? false) || cell.isChanged ? <Marks picture={cell} /> : null}
                    </td>
                  );
                })}
                {sameAs !== undefined && (
                  <td className="ps-2 text-start leading-none whitespace-nowrap">
                    <SameAs path={sameAs} />
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length * width < size.rows * size.cols && (
        <bdi className="text-muted font-sans text-xs">{t("partOfGrid", size)}</bdi>
      )}
    </div>
  );
}
