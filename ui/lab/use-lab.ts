import { useState } from "react";
import { useTicker } from "../boards/playback/use-ticker.ts";
import { Experiment, type Snapshot } from "./experiment.ts";
import { FIRST_SETTINGS, fitted, type Settings } from "./methods.ts";

/** In steps a second. */
export const SPEEDS = { slow: 2, steady: 6, fast: 40, faster: 2000, fastest: Infinity };
export type Speed = keyof typeof SPEEDS;

/** The longest that the page is kept from answering. */
const TICK_BUDGET_MS = 20;

export interface Lab extends Snapshot {
  settings: Settings;
  playing: boolean;
  speed: Speed;
  setSpeed: (speed: Speed) => void;
  change: (settings: Partial<Settings>) => void;
  playOrPause: () => void;
  step: () => void;
  reset: () => void;
}

export function useLab(): Lab {
  // Apart from the settings in use, which a method may have had to bend.
  const [wanted, setWanted] = useState(FIRST_SETTINGS);
  const [experiment, setExperiment] = useState(() => new Experiment(FIRST_SETTINGS));
  const [snapshot, setSnapshot] = useState(() => experiment.snapshot());
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState<Speed>("steady");
  const { settings } = experiment;
  const playing = started && !snapshot.ending;

  function change(changes: Partial<Settings>): void {
    const next = new Experiment(fitted({ ...wanted, ...changes }));
    setWanted({ ...wanted, ...changes });
    setExperiment(next);
    setSnapshot(next.snapshot());
    setStarted(false);
  }

  function advance(steps: number): void {
    experiment.advance(steps, TICK_BUDGET_MS);
    setSnapshot(experiment.snapshot());
  }

  function reset(): void {
    change({ seed: settings.seed + 1 });
  }

  useTicker(playing, SPEEDS[speed], advance);

  return {
    ...snapshot,
    settings,
    playing,
    speed,
    setSpeed,
    change,
    reset,
    playOrPause() {
      if (snapshot.ending) reset();
      setStarted(!playing);
    },
    step() {
      setStarted(false);
      advance(1);
    },
  };
}
