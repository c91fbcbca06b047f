import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { StructureDrawing } from "./drawing.tsx";
import { layOut } from "./layout.ts";
import type { Sketch } from "./sketches.ts";

export function StructureFigure({ title, sketch }: { title?: string; sketch: Sketch }): ReactNode {
  const t = useTranslations("structures");
  const { path, structure, names = new Map<number, string>(), differsAt } = sketch;
  const { kind, nodes } = structure;
  const cycle = kind === "ListNode" ? (nodes.at(-1)?.links ?? []) : [];
  const layout = layOut(
    structure,
    differsAt === undefined ? [...names.keys(), ...cycle] : [differsAt],
    // Only two names side by side can run into each other.
    Math.max(
      0,
      ...[...names].map(([place, { length }]) => {
        const next = names.get(place + 1);
        return next ? (length + next.length) / 2 : 0;
      }),
    ),
  );
  const count = nodes.filter(({ val }) => val !== undefined).length;
  const description = [
    t(`kinds.${kind}`, { count }),
    ...cycle.map((place) => t("cycle", { place })),
    ...[...names].map(([place, name]) => t("named", { name, value: String(nodes[place]?.val) })),
  ];
  const label = `${[title, path].filter(Boolean).join(" ")}: ${description.join(" ")}`;
  // Two trees are best compared side by side, and two lists one over the other.
  const shrinks = kind === "TreeNode" && differsAt !== undefined;
  return (
    <figure
      className={clsx(
        "bg-surface flex max-w-full min-w-24 grow flex-col rounded-lg border px-3 py-2",
        shrinks && "basis-64",
      )}
    >
      <figcaption className="text-muted text-xs font-medium">
        {title} {path && <code dir="ltr">{path}</code>}
      </figcaption>
      {layout.dots.length > 0 ? (
        <div dir="ltr">
          <StructureDrawing sketch={sketch} layout={layout} label={label} />
        </div>
      ) : (
        <p className="text-muted m-auto py-3 text-sm">{t("empty")}</p>
      )}
      {layout.dots.some(({ place }) => place === undefined) && (
        <p className="text-muted mt-auto text-xs">{t("partOf", { count })}</p>
      )}
    </figure>
  );
}
