import { replaceInCode } from "../../exec/toolchains/c-like-source.ts";
import type { Layout } from "../../exec/toolchains/toolchain.ts";
import { harnessFiles } from "../harness-file.ts";

const CLOCK_AS_SEED = /(?<=\brand\.(?:Seed|NewSource)\()time\.Now\(\)(?:\.UTC\(\))?\.Unix\w*\(\)/g;

export function withSeededRandom(layout: Layout): Layout {
  const [{ name, text: written } = layout.entry] = layout.files;
  if (!written.includes('"math/rand"')) return layout;
  const text = replaceInCode(written, CLOCK_AS_SEED, (clock) => `mizanSeed(${clock})`);
  return { ...layout, files: [{ name, text }, ...harnessFiles("go", "mizan_seeded.go")] };
}
