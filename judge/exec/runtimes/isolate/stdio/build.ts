import type { ProgramError } from "#core/judging/grading.ts";
import type { Built } from "../../../processes/executable.ts";
import { errorSchema } from "../../../sandbox/protocol.ts";
import type { Wall } from "../../../sandbox/runtime.ts";
import { confined, unconfined } from "../launch.ts";

const LIMITS = { stackMb: 64, dataMb: 8192, reservedMb: 512, fileMb: 2048 };

/** There is nothing to compile beforehand: the runner reads the sources in `folder`. */
export function buildForIsolate(folder: string, entry: string, walls: Wall[]): Built {
  const launch = walls.includes("bubblewrap") ? confined : unconfined;
  return {
    launch: (inFolder) =>
      launch({
        name: "stdio",
        description: "isolated-vm",
        limits: LIMITS,
        arguments: [folder, inFolder],
      }),
    command: () => [entry],
    environment: () => ({}),
    extraMemoryMb: 0,
    // In place of its log's end, this runner gives the error itself, in JSON.
    explain: (logEnd): ProgramError => errorSchema.parse(JSON.parse(logEnd)),
  };
}
