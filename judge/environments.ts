import { syntaxOf } from "#core/judging/program.ts";
import type { Message } from "#core/messages/message.ts";
import type { Manifest } from "#core/problems/manifest.ts";
import { languageWithId } from "./languages/languages.ts";

/** A Python with packages of its own, which an admin has named. */
export interface EnvironmentReport {
  name: string;
  /** `CPython 3.11.2`. */
  runtime?: string;
  /** `numpy 2.1.0`. */
  packages: string[];
  /** Why it is off; absent when its self-test passed. */
  unavailable?: Message;
}

export function environmentsOn(reports: EnvironmentReport[]): string[] {
  return reports.flatMap(({ name, unavailable }) => (unavailable ? [] : [name]));
}

/** Why nothing of a problem can be run, if it asks for an environment that is absent or off. */
export function environmentLacking(
  reports: EnvironmentReport[],
  { environment: name }: Pick<Manifest, "environment">,
): Message | undefined {
  if (name === undefined || environmentsOn(reports).includes(name)) return undefined;
  return { key: "judge.environmentLacking", params: { name } };
}

/** An environment has its own interpreter, so no other of Python's can have its packages. */
export function objectionToEnvironment(language: string, name?: string): Message | undefined {
  if (name === undefined || syntaxOf(language) === language) return undefined;
  return {
    key: "judge.environmentUnfit",
    params: { name, language: languageWithId(language).name },
  };
}
