import type { StdioVersion } from "#core/kinds/stdio/task.ts";
import { typedFile } from "../../files/file-store.ts";

/** What was added in the editor that no ICPC package has a place for, by its name in a folder. */
export function unheldParts(problem: StdioVersion): string[] {
  const { manifest, tests, starters, attachments, givenFiles } = problem;
  const attached = new Set(Object.values(attachments).map(({ sha256 }) => sha256));
  const parts = {
    "files/": givenFiles,
    "starter/": Object.values(starters).some((source) => !attached.has(typedFile(source).sha256)),
    rules: manifest.rules,
    environment: manifest.environment,
    exampleWeight: manifest.exampleWeight !== undefined,
    weight: tests.some(({ weight }) => weight !== undefined),
    message: tests.some(({ message }) => message),
  };
  return Object.entries(parts).flatMap(([name, isSet]) => (isSet ? name : []));
}
