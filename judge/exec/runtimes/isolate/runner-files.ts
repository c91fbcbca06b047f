/** The files that the isolate runner is started with, in the order in which `runtime.ts` gives them. */
export const [JEST_FILE = "", INSPECT_FILE = "", PROBING_FILE = "", PROBES_FILE = ""] =
  process.argv.slice(2);
