import { isStdio } from "#core/kinds/stdio/task.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { exportFolderOf, type ExportFormat } from "#core/problems/export-formats.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { Entries } from "../files/write-zip.ts";
import { legacyEntries } from "./icpc/legacy/write-package.ts";
import { unheldParts } from "./icpc/unheld.ts";
import { packageEntries } from "./icpc/write-package.ts";
import { imageEntries } from "./mizan/images.ts";
import { problemFiles } from "./mizan/write.ts";

interface ExportOptions {
  /** The name of the folder that will hold the files. */
  folder?: string;
  format?: ExportFormat;
  warn?: (warning: Message) => void;
}

/** Only the ICPC formats hold a problem that reads standard input, and they hold no other. */
export async function exportEntries(
  problem: ProblemVersion,
  { folder, format, warn = (): void => undefined }: ExportOptions = {},
): Promise<Entries> {
  const parts = isStdio(problem) ? unheldParts(problem).join(", ") : "";
  if (parts) warn({ key: "judge.packageLeavesOut", params: { parts } });
  if (isStdio(problem) && format === "icpc-legacy")
    return legacyEntries(problem, folder ?? exportFolderOf(problem.slug, format), warn);
  const own = isStdio(problem) ? "icpc" : "mizan";
  if (format && format !== own) {
    throw new Refusal("invalid", {
      key: "judge.formatMismatch",
      params: { slug: problem.slug, format: own },
    });
  }
  if (isStdio(problem)) return packageEntries(problem);
  return { ...problemFiles(problem, folder), ...imageEntries(problem) };
}
