import { formatMessage } from "#core/messages/format.ts";
import type { EnvironmentReport, LanguageReport } from "#judge";
import { startOwnJudge } from "./start-own-judge.ts";
import { mark } from "./text.ts";

const WALLS = {
  isolate: "a V8 isolate",
  bubblewrap: "bubblewrap (namespaces, seccomp, resource limits)",
};

/** Prints the state of each language and environment, and says whether all that are installed are on. */
export async function diagnose(): Promise<boolean> {
  await using judge = await startOwnJudge({ retest: true });
  for (const language of judge.languages) console.log(describe(language));
  for (const { name, unavailable } of judge.absentLanguages) {
    if (unavailable)
      console.log(`- ${name}: not installed\n  To add: ${formatMessage(unavailable, "en")}`);
  }
  for (const { id, name, unavailable } of judge.languagesFor("programs")) {
    const isOn = judge.languages.some((each) => each.id === id && !each.unavailable);
    if (!isOn || !unavailable) continue;
    console.log(
      `- ${name}: off on problems that read standard input\n  To mend: ${formatMessage(unavailable, "en")}`,
    );
  }
  for (const environment of judge.environments) console.log(describeEnvironment(environment));
  return [...judge.languages, ...judge.environments].every(({ unavailable }) => !unavailable);
}

function describeEnvironment({ name, runtime, packages, unavailable }: EnvironmentReport): string {
  const detail = unavailable
    ? `To mend: ${formatMessage(unavailable, "en")}`
    : `Packages: ${packages.join(", ") || "none"}`;
  return `${mark(!unavailable)} Python environment ${name}: ${runtime ?? "off"}\n  ${detail}`;
}

function describe({ name, runtime, walls, passedOver }: LanguageReport): string {
  const lines = [`${mark(runtime !== undefined)} ${name}: ${runtime ?? "off"}`];
  if (runtime) lines.push(`  Walls: ${walls.map((wall) => WALLS[wall]).join(", inside ")}`);
  for (const reason of passedOver) lines.push(`  To mend: ${formatMessage(reason, "en")}`);
  return lines.join("\n");
}
