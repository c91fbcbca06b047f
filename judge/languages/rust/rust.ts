import path from "node:path";
import { OUT_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { crashReader } from "../../exec/toolchains/diagnostics.ts";
import { ask, besideProgram } from "../../exec/toolchains/locate.ts";
import { BINARY, runBinary, type Compiler } from "../../exec/toolchains/toolchain.ts";
import { harnessFiles } from "../harness-file.ts";
import type { Language } from "../language.ts";
import { RESERVED, starterCode } from "./declarations.ts";
import { withSnippets } from "./snippets.ts";
import { RUST_SYNTAX } from "./syntax.ts";
import { FILE, harness } from "./wrap.ts";

const FLAGS = ["--edition=2021", "--crate-name=solution", "-Awarnings", "--cfg=ONLINE_JUDGE"];
const CODE_FLAGS = ["-O", "-Cpanic=abort", "-Ccodegen-units=1", "-Cstrip=symbols"];
const LIBRARY_FLAGS = [
  "--edition=2021",
  "--crate-name=mizan",
  "--crate-type=rlib",
  "-Awarnings",
  "-O",
];

async function locate(): Promise<Compiler | undefined> {
  const root = await ask("rustc", ["--print", "sysroot"]);
  if (!root) return undefined;
  const executable = path.join(root, "bin", "rustc");
  return {
    executable,
    versionCommand: [executable, "--version"],
    folders: besideProgram(executable, ["bin", "lib"]),
    runtimeFolders: [],
    preparation: {
      command: [executable, ...LIBRARY_FLAGS, `--out-dir=${OUT_FOLDER}`, "harness.rs"],
      files: harnessFiles("rust", "harness.rs"),
      isWanted: ({ flags }) => flags !== undefined,
    },
    build: ({ entry, entryPoint = entry.name, flags = [] }) => [
      executable,
      ...FLAGS,
      ...CODE_FLAGS,
      ...flags,
      "-o",
      `${OUT_FOLDER}/${BINARY}`,
      `./${entryPoint}`,
    ],
    run: runBinary,
  };
}

export const rust: Language = {
  id: "rust",
  name: "Rust",
  extensions: [".rs"],
  grammar: {
    load: async () => (await import("@lezer/rust")).parser,
    emptyStatement: ";",
    syntax: RUST_SYNTAX,
  },
  reserved: RESERVED,
  functions: {
    backend: "harness",
    harness,
    starterCode,
    types: { notInSets: ["float", "set", "map"], ownsLists: true },
  },
  programs: {
    backend: "toolchain",
    starterCode: `use std::io::{self, BufRead};

fn main() {
    for line in io::stdin().lock().lines() {
        let line = line.unwrap();
        // Write with println!.
    }
}
`,
    terminalStarterCode: `use std::io::{self, Write};

fn input(prompt: &str) -> String {
    print!("{}", prompt);
    io::stdout().flush().unwrap();
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    line.trim_end_matches('\\n').to_string()
}

fn main() {
    // Read a line with input("Name: "), and write with println!.
}
`,
    toolchain: {
      name: "rustc",
      command: "rustc",
      package: "rustc",
      locate,
      fileName: () => FILE,
      withSnippets,
      entry: /\bfn\s+main\s*\(/,
      selfTest: `fn main() { let mut line = String::new(); std::io::stdin().read_line(&mut line).unwrap();
      println!("{}", line.split_whitespace().map(|word| word.parse::<i32>().unwrap()).sum::<i32>()); }`,
      explain: crashReader({
        text: /^thread .{1,80} (?:panicked at (?:'(.*)', \S+|\S+:\n(.*))|has (overflowed its stack))$/gm,
        frame: /(?<file>[\w.-]{1,255}\.rs):(?<line>\d+):\d+/g,
      }),
    },
  },
};
