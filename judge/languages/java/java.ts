import path from "node:path";
import { OUT_FOLDER, PROGRAM_FOLDER } from "../../exec/sandbox/box-protocol.ts";
import { crashReader } from "../../exec/toolchains/diagnostics.ts";
import { CACHE_FOLDER, type Compiler, type Layout } from "../../exec/toolchains/toolchain.ts";
import { harnessFiles } from "../harness-file.ts";
import type { Language } from "../language.ts";
import { mainClassOf, publicClassOf } from "./classes.ts";
import { RESERVED, starterCode } from "./declarations.ts";
import { findJavaHome } from "./home.ts";
import { withSeededRandom } from "./seeded.ts";
import { withSnippets } from "./snippets.ts";
import { JAVA_SYNTAX } from "./syntax.ts";
import { CALL, harness } from "./wrap.ts";

const YOUNG_MB = 32;
const JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1", "-Xss64m"];
/** With reserved pages, an overflow takes hundreds of megabytes to look through the stack. */
const QUICK_OVERFLOW = "-XX:StackReservedPages=0";
const UTF8 = ["file", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`);
const PROPERTIES = [...UTF8, "-DONLINE_JUDGE=true"];
const HARNESS = ["Harness.java", "Reader.java", "Writer.java"];
const WITH_HARNESS = `cp -R ${CACHE_FOLDER}/mizan ${OUT_FOLDER} && exec "$@" -cp ${CACHE_FOLDER}`;

function locate(): Compiler | undefined {
  const { home, folders = [] } = findJavaHome() ?? {};
  if (!home) return undefined;
  const executable = path.join(home, "bin", "javac");
  const javac = [
    executable,
    ...[...JVM, ...UTF8, "-Xmx1g", "-XX:TieredStopAtLevel=1"].map((flag) => `-J${flag}`),
  ];
  const compile = [
    ...javac,
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-Xmaxerrs",
    "5",
    "-d",
    OUT_FOLDER,
  ];
  const isWrapped = ({ files }: Layout): boolean => files.some(({ name }) => name === CALL);
  return {
    executable,
    versionCommand: [...javac, "-version"],
    folders,
    runtimeFolders: folders,
    preparation: {
      command: [...compile, ...HARNESS],
      files: harnessFiles("java", ...HARNESS),
      isWanted: isWrapped,
    },
    build: (layout) => [
      ...(isWrapped(layout) ? ["/bin/sh", "-c", WITH_HARNESS, "sh"] : []),
      ...compile,
      ...layout.files.map(({ name }) => `./${name}`),
    ],
    run: (layout, { memoryMb }) => [
      ...[
        path.join(home, "bin", "java"),
        ...JVM,
        QUICK_OVERFLOW,
        ...PROPERTIES,
        `-Xmn${YOUNG_MB}m`,
      ],
      ...[`-Xms${memoryMb + YOUNG_MB}m`, `-Xmx${memoryMb + YOUNG_MB}m`, "-cp", PROGRAM_FOLDER],
      startingClassOf(layout),
    ],
  };
}

/** An entry point names a file or a class. */
function startingClassOf({ files, entry, entryPoint = entry.name }: Layout): string {
  const file = [entry, ...files].find(({ name }) => name === entryPoint);
  return file ? mainClassOf(file.text) : entryPoint;
}

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: [".java"],
  grammar: {
    load: async () => (await import("@lezer/java")).parser,
    emptyStatement: ";",
    syntax: JAVA_SYNTAX,
  },
  reserved: RESERVED,
  functions: {
    backend: "harness",
    harness,
    starterCode,
    types: { notInSets: ["array"] },
  },
  programs: {
    backend: "toolchain",
    starterCode: `import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        // Read with in.readLine(), and write with System.out.println().
    }
}
`,
    toolchain: {
      name: "JDK",
      command: "javac",
      package: "default-jdk-headless",
      locate,
      fileName: (source) => `${publicClassOf(source) ?? "Main"}.java`,
      forTerminal: withSeededRandom,
      withSnippets,
      entry: /\bvoid\s+main\s*\(/,
      buildsWithoutEntry: true,
      selfTest: `class Sum { public static void main(String[] args) {
      var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }`,
      extraMemoryMb: YOUNG_MB + 96,
      explain: crashReader({
        text: /^Exception in thread "[^"\n]*" (?:java\.\w+\.)?(.+)|^Error: ((?:Main method|Could not find) .+(?:\n +public .+)?)/gm,
        frame: /^\tat (?<name>[\w.$<>]+)\((?<file>[\w$]+\.java):(?<line>\d+)\)/gm,
      }),
    },
  },
};
