import type { Support } from "#core/kinds/kind.ts";
import type { EnvironmentReport, LanguageReport } from "#judge";
import type { JudgeMachine } from "../services/judges.ts";

export const BEAT_MS = 1000;

/** What a process says of itself at every beat. A site node that judges is two members. */
export type Member = { id: string } & ({ kind: "node" } | WorkerMember);

export interface WorkerMember extends JudgeMachine {
  kind: "worker";
  offered: Record<Support, LanguageReport[]>;
  environments: EnvironmentReport[];
  /** Workers that have the same languages and environments share a queue. */
  queue: string;
}

export function idsOn(reports: LanguageReport[]): string[] {
  return reports.flatMap(({ id, unavailable }) => (unavailable ? [] : [id]));
}
