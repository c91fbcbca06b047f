import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import type { TraceReport } from "#core/api/traces.ts";
import { Replay } from "#core/tracing/replay.ts";
import type { Stepped } from "../workspace/use-stepping.ts";
import { Ending } from "./ending.tsx";
import { boardOf } from "./grids.ts";
import { outlineOf } from "./outline.ts";
import { Walk } from "./walk.tsx";

export const BANNER = "bg-warn-soft text-warn shrink-0 px-3 py-1 text-xs leading-5";

interface RecordedViewProps {
  problem: Problem;
  stepped: Stepped;
  report: TraceReport;
  showsCode: boolean;
  onLine: (line: number | undefined) => void;
}

export function RecordedView({ problem, stepped, report, ...props }: RecordedViewProps): ReactNode {
  const t = useTranslations("stepping");
  const { steps, truncated } = report;
  const { program, input } = stepped;
  const run = useMemo(() => ({ replay: new Replay(steps), outline: outlineOf(steps) }), [steps]);
  const board = useMemo(() => boardOf(problem.visualizer, input), [problem.visualizer, input]);
  const ending = <Ending problem={problem} test={stepped} report={report} replay={run.replay} />;
  if (steps.length === 0) {
    return (
      <div className="grid grid-cols-1 gap-3 overflow-y-auto p-3 select-text">
        <p className="text-sm">{t("noSteps")}</p>
        {ending}
      </div>
    );
  }
  return (
    <>
      {truncated && <p className={BANNER}>{t("cut", { count: steps.length })}</p>}
      <Walk {...props} run={run} program={program} board={board} ending={ending} />
    </>
  );
}
