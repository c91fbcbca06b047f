import { z } from "zod";
import { MAX_SOURCE_BYTES } from "#core/judging/program.ts";
import {
  MAX_TOOL_LIMITS,
  STDIO_FLOORS,
  STDIO_LIMITS,
  TOOL_LIMITS,
} from "#core/kinds/stdio/limits.ts";
import type { StdioTask } from "#core/kinds/stdio/task.ts";
import type { Limits } from "#core/problems/manifest.ts";
import { isSame } from "#core/problems/merging/same.ts";
import { COMPILE_LIMITS, COMPILE_MS } from "../../exec/toolchains/installed-compiler.ts";
import type { PackageFiles } from "../package-files.ts";

const DEFAULT_MEMORY_MB = 2048;
const DEFAULT_OUTPUT_MB = 8;

const positive = z.coerce.number().positive();

export const limitsSchema = z
  .looseObject({
    time_limit: positive.max(STDIO_LIMITS.timeMs / 1000),
    time_resolution: positive,
    time_multiplier: positive,
    time_multipliers: z.looseObject({ ac_to_time_limit: positive.optional() }),
    memory: positive.max(STDIO_LIMITS.memoryMb),
    output: positive.max(STDIO_LIMITS.outputKb / 1024),
    code: positive,
    compilation_time: positive,
    compilation_memory: positive,
    validation_time: positive,
    validation_memory: positive,
    validation_output: positive,
  })
  .partial();

/** The least and the most that Mizan gives, in the format's units. */
const FLOORS = { time_limit: STDIO_FLOORS.timeMs / 1000, memory: STDIO_FLOORS.memoryMb };
const CEILINGS = [
  ["code", MAX_SOURCE_BYTES / 1024],
  ["compilation_time", COMPILE_MS.submission / 1000],
  ["compilation_memory", COMPILE_LIMITS.memoryMb],
  ["validation_time", MAX_TOOL_LIMITS.timeMs / 1000],
  ["validation_memory", MAX_TOOL_LIMITS.memoryMb],
  ["validation_output", MAX_TOOL_LIMITS.outputKb / 1024],
] as const;

/** Warns of each limit that isn't kept. */
export function grantedLimits(
  files: PackageFiles,
  limits: z.infer<typeof limitsSchema>,
): Pick<StdioTask, "codeKb" | "validationLimits"> & { limits: Limits } {
  const { ac_to_time_limit: _used, ...multipliers } = limits.time_multipliers ?? {};
  const ignored = [
    ...Object.keys(limits).filter((key) => !(key in limitsSchema.shape)),
    ...Object.keys(multipliers).map((key) => `time_multipliers.${key}`),
  ];
  for (const key of ignored) files.warnOf("problem.yaml", "settingIgnored", `limits.${key}`);
  for (const [key, most] of CEILINGS) {
    const asked = limits[key] ?? 0;
    if (asked > most) files.warn("limitLowered", { key: `limits.${key}`, asked, most });
  }

  const atLeast = (key: keyof typeof FLOORS, usual: number): number => {
    const [asked, least] = [limits[key] ?? usual, FLOORS[key]];
    if (asked < least) files.warn("limitRaised", { key: `limits.${key}`, asked, least });
    return Math.max(asked, least);
  };
  const granted = (part: keyof typeof TOOL_LIMITS, asked = 0, unit = 1): number =>
    Math.min(Math.max(Math.ceil(asked * unit), TOOL_LIMITS[part]), MAX_TOOL_LIMITS[part]);
  const validation = {
    timeMs: granted("timeMs", limits.validation_time, 1000),
    memoryMb: granted("memoryMb", limits.validation_memory),
    outputKb: granted("outputKb", limits.validation_output, 1024),
  };
  return {
    limits: {
      timeMs: Math.round(atLeast("time_limit", 1) * 1000),
      memoryMb: Math.ceil(atLeast("memory", DEFAULT_MEMORY_MB)),
      outputKb: Math.ceil((limits.output ?? DEFAULT_OUTPUT_MB) * 1024),
    },
    codeKb: limits.code && limits.code * 1024 < MAX_SOURCE_BYTES ? limits.code : undefined,
    validationLimits: isSame(validation, TOOL_LIMITS) ? undefined : validation,
  };
}
