import { useTranslations } from "next-intl";
import { memo, useEffect, useRef, type ReactNode } from "react";
import { callRows } from "./call-rows.ts";
import type { Run } from "./jumps.ts";
import type { Call } from "./outline.ts";
import { CodeText } from "./picture-view.tsx";
import { shortened, textOf } from "./value-text.ts";

interface CallTreeProps {
  run: Run;
  current: Call;
  isPython: boolean;
  onGo: (index: number) => void;
}

export function CallTree({ run, current, isPython, onGo }: CallTreeProps): ReactNode {
  const t = useTranslations("stepping");
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <ul ref={list} dir="ltr" aria-label={t("calls")} className="text-[13px]">
      {callRows(run.outline, current).map(({ call, level, leftOut, isClosed }) => (
        <li key={`${call.at} ${leftOut?.where ?? ""}`} className="flex">
          {Array.from({ length: level }, (_, guide) => (
            <span key={guide} className="ms-2.5 w-1 shrink-0 border-s" />
          ))}
          <button
            type="button"
            aria-current={call === current && !leftOut ? "step" : undefined}
            className="hover:bg-sunken aria-[current]:bg-warn-soft min-h-7 min-w-0 cursor-pointer rounded-md px-1.5 text-start aria-[current]:font-bold"
            onClick={() => onGo(call.at)}
          >
            {leftOut ? (
              <bdi className="text-muted text-xs">
                {t(`leftOut.${leftOut.where}`, { count: leftOut.count })}
              </bdi>
            ) : (
              <CallLabel run={run} call={call} isPython={isPython} />
            )}
            {isClosed && (
              <bdi className="text-muted mx-2 text-xs">
                {t("leftOut.inside", { count: call.children.length })}
              </bdi>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}

// Memoized, because it replays two moments of the run.
const CallLabel = memo(function CallLabel(props: {
  run: Run;
  call: Call;
  isPython: boolean;
}): ReactNode {
  const { run, call, isPython } = props;
  const { frames, objects } = run.replay.stateAt(call.at);
  const unpassed = ["self", "this", ...(run.replay.steps[call.at]?.outer ?? [])];
  const given = [...(frames.at(-1)?.variables ?? [])]
    .filter(([name]) => !unpassed.includes(name))
    .map(([, value]) => shortened(textOf(value, { objects, isPython }, 1), 20));
  const left = run.replay.steps[call.leftAt ?? -1];
  const heap = { objects: run.replay.stateAt(call.leftAt ?? -1).objects, isPython };
  return (
    <code>
      <CodeText text={`${call.name ?? ""}(${shortened(given.join(", "), 60)})`} />
      {left && (
        <span className={left.throw === undefined ? "text-good" : "text-bad"}>
          {" → "}
          <CodeText text={shortened(left.throw ?? textOf(left.return, heap, 1), 30)} />
        </span>
      )}
    </code>
  );
});
