import type { Support } from "#core/kinds/kind.ts";
import { KNOWN_LANGUAGES, type EnvironmentReport, type LanguageReport } from "#judge";
import type { WorkerMember } from "./member.ts";

type List = Support | "any";

/**
 * The best state in which any worker has had each language and environment. It stays on while its workers are
 * away, so that submissions in it are taken, and wait.
 */
export class SeenLanguages {
  readonly #lists: Record<List, Map<string, LanguageReport>> = {
    any: awaitingWorkers(),
    functions: awaitingWorkers(),
    programs: awaitingWorkers(),
  };

  readonly #environments = new Map<string, EnvironmentReport>();

  get environments(): EnvironmentReport[] {
    return [...this.#environments.values()];
  }

  note({ languages, offered, environments }: WorkerMember): void {
    for (const report of environments) {
      if (!report.unavailable) this.#environments.set(report.name, report);
    }
    for (const [list, reports] of Object.entries({ any: languages, ...offered })) {
      const seen = this.#lists[list as List];
      for (const report of reports) {
        if (!seen.has(report.id) || seen.get(report.id)?.unavailable) seen.set(report.id, report);
      }
    }
  }

  for(list: List): LanguageReport[] {
    return KNOWN_LANGUAGES.flatMap(({ id }) => this.#lists[list].get(id) ?? []);
  }
}

/** The languages that need no compiler, which any worker is expected to have. */
function awaitingWorkers(): Map<string, LanguageReport> {
  const unavailable = { key: "errors.noWorkerHasIt" };
  const off = { unavailable, walls: [], passedOver: [unavailable] };
  const builtIn = KNOWN_LANGUAGES.filter(({ functions }) => functions?.backend === "runtime");
  return new Map(builtIn.map(({ id, name }) => [id, { id, name, ...off }]));
}
