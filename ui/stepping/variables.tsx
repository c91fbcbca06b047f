import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StructureFigure } from "../structures/structure-figure.tsx";
import type { Variable } from "./jumps.ts";
import { CHANGED, CodeText, Marks, PictureView, READ } from "./picture-view.tsx";
import type { ShownVariable, Snapshot } from "./snapshot.ts";

interface VariablesProps {
  snapshot: Snapshot;
  followed: Variable | undefined;
  onFollow: (variable: Variable) => void;
}

/** Plain values come first, so that a large drawing never pushes them out of view. */
export function Variables({ snapshot, followed, onFollow }: VariablesProps): ReactNode {
  const t = useTranslations("stepping");
  const { scopes, shared, sketches } = snapshot;
  const isPlain = ({ picture }: ShownVariable): boolean =>
    picture.shape === "text" || picture.shape === "same";

  function viewOf(variable: ShownVariable): ReactNode {
    const { name, calledAt, picture, was, readAt } = variable;
    const isFollowed = followed?.name === name && followed.calledAt === calledAt;
    const plain = isPlain(variable);
    return (
      <li
        key={name}
        className={clsx(
          "relative max-w-full min-w-0 rounded-md",
          plain && "flex flex-wrap items-baseline gap-x-1.5 border px-2 py-0.5",
          plain && picture.isChanged && [CHANGED, "border-warn"],
        )}
      >
        <button
          type="button"
          aria-pressed={isFollowed}
          title={t("followThis")}
          className={clsx(
            "text-code-name min-h-6 max-w-40 min-w-3 shrink-0 cursor-pointer truncate rounded-sm underline-offset-4 aria-pressed:underline",
            !plain && ["block px-1", picture.isChanged && "bg-warn-soft font-bold"],
          )}
          onClick={() => onFollow({ name, calledAt })}
        >
          {name}
        </button>
        {picture.shape === "text" && " = "}
        {picture.shape === "text" && readAt !== undefined ? (
          <ReadString text={picture.text} at={readAt} />
        ) : (
          <PictureView picture={picture} shared={shared} />
        )}
        <Marks picture={picture} />
        {plain && was !== undefined && (
          <del className="text-muted text-xs font-normal">
            <CodeText text={was} />
          </del>
        )}
      </li>
    );
  }

  const listOf = (variables: ShownVariable[], gaps: string): ReactNode =>
    variables.length > 0 && (
      <ul dir="ltr" className={clsx("flex flex-wrap items-start font-mono text-[13px]", gaps)}>
        {variables.map(viewOf)}
      </ul>
    );
  if (scopes.every(({ variables }) => variables.length === 0))
    return <p className="text-muted text-sm">{t("noVariables")}</p>;
  return scopes.map(({ frame: { name, calledAt }, variables }, place) => {
    const board = variables.find(isSmallBoard);
    const drawn = variables.filter((variable) => !isPlain(variable) && variable !== board);
    return (
      <div key={calledAt} className="grid min-w-0 grid-cols-1 gap-2 empty:hidden">
        {place > 0 && variables.length > 0 && (
          <h3 className="text-muted border-t pt-2 text-xs font-medium">
            {name === undefined
              ? t("fileVariables")
              : t.rich("variablesOf", { name, code: (text) => <code dir="ltr">{text}</code> })}
          </h3>
        )}
        <div dir="ltr" className="flex items-start gap-3 empty:hidden">
          {board && listOf([board], "max-w-3/4 shrink-0")}
          {listOf(variables.filter(isPlain), "min-w-0 gap-1.5")}
        </div>
        {place === 0 && sketches.length > 0 && (
          <div dir="ltr" className="flex flex-wrap gap-2">
            {sketches.map((sketch, index) => (
              <StructureFigure key={index} sketch={sketch} />
            ))}
          </div>
        )}
        {listOf(drawn, "gap-x-4 gap-y-2")}
      </div>
    );
  });
}

/** The problem's own board stands beside the plain values, so that a phone shows both. */
function isSmallBoard({ picture }: ShownVariable): boolean {
  if (picture.shape !== "grid" || picture.look === "plain" || picture.size.cols > 9) return false;
  return picture.rows.every(
    ({ sameAs, cells }) => sameAs === undefined && cells.every(({ text }) => text.length <= 2),
  );
}

/** Where a string holds an escape, its characters no longer line up with their indexes. */
function ReadString({ text, at }: { text: string; at: number }): ReactNode {
  if (!/^"[ !#-[\]-~]*"$/.test(text) || !(at >= 0 && at < text.length - 2))
    return <CodeText text={text} />;
  return (
    <span className="wrap-anywhere whitespace-pre-wrap">
      {text.slice(0, at + 1)}
      <span className={clsx(READ, "px-1")}>{text[at + 1]}</span>
      {text.slice(at + 2)}
    </span>
  );
}
