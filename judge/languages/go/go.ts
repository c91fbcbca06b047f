import path from "node:path";
import { OUT_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { executablesNamed } from "../../exec/sandbox/executables.ts";
import { crashReader } from "../../exec/toolchains/diagnostics.ts";
import { ask, targetsOf } from "../../exec/toolchains/locate.ts";
import { BINARY, CACHE_FOLDER, runBinary, type Compiler } from "../../exec/toolchains/toolchain.ts";
import type { Language } from "../language.ts";
import { RESERVED, starterCode } from "./declarations.ts";
import { withImports } from "./imports.ts";
import { withSeededRandom } from "./seeded.ts";
import { withSnippets } from "./snippets.ts";
import { GO_SYNTAX } from "./syntax.ts";
import { FILE, harness, MAIN } from "./wrap.ts";

const COMMON_PACKAGES = `bufio bytes container/heap container/list encoding/binary errors fmt io log
  math/big math/bits math/rand os reflect regexp sort strconv strings time`.split(/\s+/);
/** Go writes to its cache, so each build gets one of its own, of links to the shared one's files. */
const WITH_CACHE = `cp -rs ${CACHE_FOLDER} /tmp/cache && rm -f /tmp/cache/trim.txt && exec "$@"`;

async function locate(): Promise<Compiler | undefined> {
  const root = await ask("go", ["env", "GOROOT"]);
  if (!root) return undefined;
  const parts = ["bin", "pkg", "src", "lib", "VERSION", "go.env"].map((name) =>
    path.join(root, name),
  );
  const [executable] = targetsOf(path.join(root, "bin", "go"), ...executablesNamed("go"));
  if (!executable) return undefined;
  const settings = { GOPROXY: "off", GOTOOLCHAIN: "local", CGO_ENABLED: "0", GOMAXPROCS: "1" };
  return {
    executable,
    versionCommand: [executable, "version"],
    folders: [executable, ...parts, ...targetsOf(...parts, path.join(root, "pkg", "include"))],
    runtimeFolders: [],
    environment: { ...settings, GOROOT: root, GOCACHE: "/tmp/cache" },
    preparation: {
      command: ["/usr/bin/env", `GOCACHE=${OUT_FOLDER}`, executable, "build", ...COMMON_PACKAGES],
      isWanted: () => true,
    },
    build: ({ files }) => [
      ...["/bin/sh", "-c", WITH_CACHE, "sh", executable, "build", "-ldflags=-s -w"],
      ...["-o", `${OUT_FOLDER}/${BINARY}`, ...files.map(({ name }) => `./${name}`)],
    ],
    run: runBinary,
    environmentFor: ({ memoryMb }) => ({ GOMEMLIMIT: `${Math.floor(0.9 * memoryMb)}MiB` }),
  };
}

export const go: Language = {
  id: "go",
  name: "Go",
  extensions: [".go"],
  grammar: {
    load: async () => (await import("@lezer/go")).parser,
    emptyStatement: "",
    syntax: GO_SYNTAX,
  },
  reserved: RESERVED,
  functions: {
    backend: "harness",
    harness,
    starterCode,
    types: { notInSets: ["array", "set", "map", "optional"] },
  },
  programs: {
    backend: "toolchain",
    starterCode: `package main

import (
\t"bufio"
\t"fmt"
\t"os"
)

var in = bufio.NewReader(os.Stdin)

func main() {
\tvar word string
\tfmt.Fscan(in, &word)
\tfmt.Println(word)
}
`,
    toolchain: {
      name: "Go",
      command: "go",
      package: "golang-go",
      locate,
      fileName: () => FILE,
      complete: (source) => withImports(source, "program"),
      forTerminal: withSeededRandom,
      withSnippets,
      entry: MAIN,
      selfTest: `package main; import "fmt"; func main() { var a, b int; fmt.Scan(&a, &b); fmt.Println(a + b) }`,
      explain: crashReader({
        text: /^((?:panic|fatal error): .+)/gm,
        frame: /^(?:main\.(?<name>\S+)\(.*\)\n)?\t(?<file>\S+):(?<line>\d+)/gm,
      }),
    },
  },
};
