import { replaceInCode } from "../../exec/toolchains/c-like-source.ts";
import type { Layout } from "../../exec/toolchains/toolchain.ts";
import { harnessFiles } from "../harness-file.ts";

const UNSEEDED = /\b(?:java\.lang\.)?Math\.random\(\)|\bnew +(?:java\.util\.)?Random\(\)/g;

/** Nothing outside a program can seed these, so its calls are changed. */
export function withSeededRandom(layout: Layout): Layout {
  const { name, text: written } = layout.entry;
  if (/\bclass +(?:Random|Math)\b/.test(written)) return layout;
  const text = replaceInCode(written, UNSEEDED, (call) =>
    call.startsWith("new")
      ? `${call.slice(0, -1)}mizan.Seeded.RANDOM.nextLong())`
      : "mizan.Seeded.RANDOM.nextDouble()",
  );
  if (text === written) return layout;
  return { ...layout, files: [{ name, text }, ...harnessFiles("java", "Seeded.java")] };
}
