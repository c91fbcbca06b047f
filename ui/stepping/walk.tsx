import clsx from "clsx";
import { useTranslations } from "next-intl";
import {
  Suspense,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from "react";
import { syntaxOf, type Program } from "#core/judging/program.ts";
import { lazyPart } from "../browser/lazy-part.tsx";
import { CallStack } from "./call-stack.tsx";
import { CallTree } from "./call-tree.tsx";
import { Controls } from "./controls.tsx";
import { FollowBar, type Followed } from "./follow-bar.tsx";
import type { Board } from "./grids.ts";
import type { Run } from "./jumps.ts";
import { moveFor, targetOf } from "./moves.ts";
import { nearest } from "./outline.ts";
import { snapshotOf } from "./snapshot.ts";
import { StepCaption } from "./step-caption.tsx";
import { Variables } from "./variables.tsx";

const Listing = lazyPart(() => import("./listing.tsx"));
const SHOWN_OUTPUT = 5000;
/** In steps. Nobody reaches the end of a longer one by Next alone. */
const LONG_RUN = 50;

interface WalkProps {
  run: Run;
  program: Program;
  board: Board | undefined;
  /** The editor can't show the line. */
  showsCode: boolean;
  /** Shown after the last step. */
  ending: ReactNode;
  onLine: (line: number | undefined) => void;
}

/** A recorded run, one step at a time. */
export function Walk({ run, program, board, showsCode, ending, onLine }: WalkProps): ReactNode {
  const t = useTranslations("stepping");
  const { replay, outline } = run;
  const isPython = syntaxOf(program.language) === "python";
  const [{ index, depth: chosenDepth }, setPlace] = useState<{ index: number; depth?: number }>({
    index: firstStepOf(run),
  });
  const [followed, follow] = useState<Followed>();
  const [showsCalls, setShowsCalls] = useState(false);
  const go = (to: number): void => setPlace({ index: to });

  const state = useMemo(() => replay.stateAt(index), [replay, index]);
  const depth = chosenDepth ?? state.frames.length - 1;
  const variable = typeof followed === "object" ? followed : undefined;
  const snapshot = useMemo(
    () => snapshotOf(run, { index, state, depth, followed: variable, isPython, board }),
    [run, index, state, depth, variable, isPython, board],
  );
  // The test's own call of the learner's function is nothing to go over or out of.
  const hasCalls = outline.callCount > (firstStepOf(run) === outline.file.children[0]?.at ? 1 : 0);
  const call = outline.calls[index];
  const line = call && state.frames[depth]?.line;
  useEffect(() => {
    onLine(line);
    return () => onLine(undefined);
  }, [line, onLine]);
  const root = useRef<HTMLDivElement>(null);
  // Before the first step is painted, or a key pressed at that moment would be lost.
  useLayoutEffect(() => {
    // Unless the learner has gone on to something else while the run was recorded.
    if (document.activeElement?.contains(root.current)) root.current?.focus();
  }, []);

  function goToVisit(picked: number): void {
    const visits = outline.visits.get(picked);
    if (!visits) return;
    follow(picked);
    go(nearest(visits, index, 1) ?? visits.at(-1) ?? index);
  }

  return (
    <div
      ref={root}
      data-walk
      tabIndex={-1}
      className="flex min-h-0 flex-1 flex-col outline-none select-text [@media(max-height:32rem)]:flex-row"
      onKeyDown={(event) => {
        const move = moveFor(event);
        if (!move) return;
        event.preventDefault();
        // What has the focus may be gone at the next step.
        if ((event.target as HTMLElement).closest("[data-changing]")) root.current?.focus();
        go(targetOf(run, index, move) ?? index);
      }}
    >
      {showsCode && (
        <div className="flex max-h-[26%] min-w-0 shrink-0 flex-col border-b [@media(max-height:32rem)]:max-h-none [@media(max-height:32rem)]:w-2/5 [@media(max-height:32rem)]:border-e">
          <Suspense>
            <Listing {...program} line={line} onFollow={goToVisit} />
          </Suspense>
        </div>
      )}
      <div className="@container flex min-h-0 min-w-0 flex-1 flex-col">
        <div className="flex min-h-10 shrink-0 items-center gap-2 px-3">
          <p role="status" className="line-clamp-2 min-w-0 flex-1 text-sm leading-5">
            <StepCaption run={run} index={index} heap={{ objects: state.objects, isPython }} />
          </p>
          {outline.callCount > 1 && call && (
            <button
              type="button"
              aria-pressed={showsCalls}
              className="aria-pressed:bg-accent-soft aria-pressed:text-accent h-8 shrink-0 cursor-pointer rounded-lg border px-2.5 text-xs font-medium"
              onClick={() => setShowsCalls(!showsCalls)}
            >
              {t("calls")}
            </button>
          )}
        </div>
        {showsCalls && call && (
          <div data-changing className="max-h-2/5 shrink-0 overflow-y-auto border-y px-3 py-1">
            <CallTree run={run} current={call} isPython={isPython} onGo={go} />
          </div>
        )}
        <div
          data-changing
          role="group"
          aria-label={t(call ? "variables" : "theEnd")}
          tabIndex={0}
          className={clsx(
            "relative grid min-h-0 flex-1 grid-cols-1 content-start gap-2 overflow-y-auto px-3 pb-3 -outline-offset-2",
            showsCalls && "pt-2",
          )}
        >
          {call ? (
            <>
              {hasCalls && (
                <CallStack
                  frames={state.frames}
                  depth={depth}
                  onChoose={(chosen) => setPlace({ index, depth: chosen })}
                />
              )}
              <Variables snapshot={snapshot} followed={variable} onFollow={follow} />
              {index === firstStepOf(run) && replay.steps.length > LONG_RUN && (
                <button
                  type="button"
                  className="text-accent min-h-8 cursor-pointer justify-self-start text-start text-sm underline"
                  onClick={() => {
                    root.current?.focus();
                    go(replay.steps.length - 1);
                  }}
                >
                  {t("workBack")}
                </button>
              )}
            </>
          ) : (
            ending
          )}
        </div>
        {outline.prints && call && (
          <div className="flex shrink-0 items-start gap-2 border-t px-3 py-1.5">
            <h3 className="text-muted text-xs leading-7 font-medium">{t("printed")}</h3>
            {/* In reverse, a box starts scrolled to its end. */}
            <pre
              tabIndex={0}
              className="bg-sunken flex h-12 min-w-0 flex-1 flex-col-reverse overflow-y-auto rounded-md px-2 py-1 text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap @md:h-17"
            >
              <span className="grow">
                {state.printed.length > SHOWN_OUTPUT && "…"}
                {state.printed.slice(-SHOWN_OUTPUT)}
              </span>
            </pre>
          </div>
        )}
        <div className="grid shrink-0 grid-cols-1 gap-1.5 border-t px-3 pt-1 pb-2">
          <Controls
            index={index}
            end={replay.steps.length}
            hasCalls={hasCalls}
            targetOf={(move) => targetOf(run, index, move)}
            onGo={go}
          />
          <FollowBar
            run={run}
            source={program.source}
            index={index}
            variables={snapshot.scopes.flatMap(({ variables }) => variables)}
            followed={followed}
            onFollow={follow}
            onGo={go}
          />
        </div>
      </div>
    </div>
  );
}

/** Where a test calls the learner's code, the lines that only define it are passed over. */
function firstStepOf({ outline: { file } }: Run): number {
  const first = file.children.find(({ at }) => at > (file.steps.at(-1) ?? -1));
  return first && first === file.children[0] ? first.at : 0;
}
