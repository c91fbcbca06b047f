/** What other sites define for their users. Each costs time, so only a mentioned one is defined. */
import { NODES } from "#core/types/shape.ts";
import { installFiles, type GivenFiles } from "./guest/files.ts";
import { createLibrary } from "./guest/library.ts";
import { installQueues } from "./guest/queues.ts";
import { installNodes } from "./guest/steps.ts";
import { createBuffer } from "./stdio/guest/buffer.ts";
import { createFs } from "./stdio/guest/fs.ts";
import { brokenModuleCode, MODULE_FILE, moduleCodeOf } from "./transpile.ts";

const QUEUE = /\b(?:(?:Min|Max)?PriorityQueue|Queue|Deque)\b/;
const LIBRARY = /["'`](?:node:)?(?:assert|assert\/strict|path|perf_hooks|util)["'`]/;
/** `Buffer` and the text coders come with `fs`. */
const FS = /["'`](?:node:)?fs(?:\/promises)?["'`]|\b(?:Buffer|TextDecoder|TextEncoder)\b/;
const RELATIVE_PATH = /["'`]\.\//;
const ENTRY_FIELD = /\.(?:element|priority)\b|[{,]\s{0,40}(?:element|priority)\s{0,40}[,:}]/;

/** Code to run before the program's, or "" where it needs none. Without files, there is no `fs`. */
export function suppliesFor(own: string, givenFiles?: Record<string, string>): string {
  const isWanted = givenFiles && (FS.test(own) || RELATIVE_PATH.test(own));
  const given = isWanted ? prepared(givenFiles) : undefined;
  const code = [own, ...Object.values(given?.modules ?? {})].join("\n");
  const nodes = [NODES.ListNode, NODES.TreeNode].filter(({ className }) =>
    code.includes(className),
  );
  const calls = [];
  if (QUEUE.test(code))
    calls.push(`(${String(installQueues)})(${String(ENTRY_FIELD.test(code))});`);
  if (nodes.length > 0) calls.push(`(${String(installNodes)})(${JSON.stringify({ nodes })});`);
  if (LIBRARY.test(code)) calls.push(`globalThis.$library = ${String(createLibrary)}; 0;`);
  if (given) {
    const parts = [JSON.stringify(given), createBuffer, createFs].join(", ");
    calls.push(`(${String(installFiles)})(${parts});`);
  }
  return calls.join("");
}

export function mentionsFs(code: string): boolean {
  return FS.test(code);
}

function prepared(files: Record<string, string>): GivenFiles {
  const texts = Object.entries(files);
  const modules = texts.filter(([name]) => MODULE_FILE.test(name));
  return {
    contents: Object.fromEntries(
      texts.map(([name, text]) => [name, Buffer.from(text).toString("latin1")]),
    ),
    modules: Object.fromEntries(modules.map(([name, text]) => [name, moduleOf(name, text)])),
  };
}

function moduleOf(name: string, source: string): string {
  try {
    return moduleCodeOf(name, source);
  } catch (error) {
    return brokenModuleCode(name, error);
  }
}
