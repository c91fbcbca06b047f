import { Pause, Play, StepBack, StepForward } from "lucide-react";
import { useFormatter, useTranslations } from "next-intl";
import { useState, type ReactNode } from "react";
import { IconButton } from "../../controls/button.tsx";
import { useTicker } from "./use-ticker.ts";

const SLOWEST_STEPS_PER_SECOND = 3;
const LONGEST_PLAY_SECONDS = 15;

interface PlayerProps {
  moves: number;
  /** Draws the walk as it is after so many moves. */
  children: (position: number) => ReactNode;
}

/** Starts at the end, so that the whole walk shows until someone plays it. */
export function Player({ moves, children }: PlayerProps): ReactNode {
  const t = useTranslations("boards.player");
  const format = useFormatter();
  const [wanted, setWanted] = useState(Infinity);
  const [started, setStarted] = useState(false);
  const position = Math.min(wanted, moves);
  const playing = started && position < moves;

  function seek(target: number, play: boolean): void {
    setWanted(target < moves ? Math.max(target, 0) : Infinity);
    setStarted(play);
  }

  useTicker(playing, Math.max(SLOWEST_STEPS_PER_SECOND, moves / LONGEST_PLAY_SECONDS), (steps) =>
    seek(position + steps, true),
  );

  return (
    <>
      {children(position)}
      {moves > 0 && (
        <div className="flex items-center">
          <IconButton icon={StepBack} label={t("back")} onClick={() => seek(position - 1, false)} />
          <IconButton
            icon={playing ? Pause : Play}
            label={t(playing ? "pause" : "play")}
            onClick={() => seek(position < moves ? position : 0, !playing)}
          />
          <IconButton
            icon={StepForward}
            label={t("forward")}
            onClick={() => seek(position + 1, false)}
          />
          <input
            type="range"
            aria-label={t("scrub")}
            aria-valuetext={t("position", { position, moves })}
            max={moves}
            value={position}
            className="accent-accent mx-2 h-9 w-0 grow cursor-pointer"
            onChange={(event) => seek(event.target.valueAsNumber, false)}
          />
          <span
            aria-hidden
            className="text-muted text-end text-xs tabular-nums"
            style={{ minWidth: `${format.number(moves).length}ch` }}
          >
            {format.number(position)}
          </span>
        </div>
      )}
    </>
  );
}
