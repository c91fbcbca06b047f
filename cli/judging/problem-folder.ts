import { existsSync, statSync } from "node:fs";
import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import { bundledProblemFolders } from "#judge";

/** A problem's folder or zip wins over a bundled problem of the same name. */
export function problemFolder(problem: string): string {
  if (
    ["problem.yaml", "problem.xml", "data/secret", ".meta/config.json"].some((mark) =>
      existsSync(path.join(problem, mark)),
    )
  )
    return problem;
  if (statSync(problem, { throwIfNoEntry: false })?.isFile()) return problem;
  const bundled = bundledProblemFolders();
  const folder = bundled.find((candidate) => path.basename(candidate) === problem);
  if (folder) return folder;
  if (existsSync(problem)) return problem;
  const known = bundled.map((candidate) => path.basename(candidate)).join(", ");
  throw new Refusal("not_found", { key: "judge.problemUnknown", params: { problem, known } });
}
