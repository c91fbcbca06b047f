import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { CellGrid } from "../boards/cell-grid.tsx";
import type { Lab } from "./use-lab.ts";

/** Clear buttons that lie over the board's squares. */
export function StartPicker({ settings, change }: Pick<Lab, "settings" | "change">): ReactNode {
  const t = useTranslations();
  const { rows, cols, startRow, startCol } = settings;
  return (
    <CellGrid rows={rows} cols={cols} label={t("lab.start")} className="absolute inset-0">
      {(row, col, tabIndex) => (
        <button
          type="button"
          tabIndex={tabIndex}
          aria-label={t("boards.square", { row, col })}
          aria-pressed={row === startRow && col === startCol}
          className="hover:bg-accent/15 focus-visible:outline-accent grow cursor-pointer focus-visible:outline-2 focus-visible:-outline-offset-2"
          onClick={() => change({ startRow: row, startCol: col })}
        />
      )}
    </CellGrid>
  );
}
