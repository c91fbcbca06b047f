import { formatMessage } from "#core/messages/format.ts";
import type { Judge, LanguageReport } from "#judge";

/** Lines for the terminal, as a site or a worker starts. */
export function describeJudge({ languages, environments }: Judge): string[] {
  const named = environments.map(({ name, runtime, unavailable }) => ({
    name: `The Python environment ${name}`,
    runtime,
    passedOver: unavailable ? [unavailable] : [],
  }));
  return [...languages, ...named].map(describe);
}

function describe({
  name,
  runtime,
  passedOver,
}: Pick<LanguageReport, "name" | "runtime" | "passedOver">): string {
  const state = runtime ? `${name} is ready: ${runtime}.` : `${name} is off.`;
  return [state, ...passedOver.map((reason) => formatMessage(reason, "en"))].join(" ");
}
