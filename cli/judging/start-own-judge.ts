import { startJudge, type Judge, type JudgeOptions } from "#judge";
import { readSettings } from "#server/platform/process/settings.ts";

/** For a command. Of a site's settings, only the Python environments matter to it. */
export function startOwnJudge(options: Omit<JudgeOptions, "slots"> = {}): Promise<Judge> {
  const { MIZAN_PYTHON_ENVIRONMENTS } = process.env;
  const { environments } = readSettings({ MIZAN_PYTHON_ENVIRONMENTS });
  return startJudge({ ...options, slots: 1, environments });
}
