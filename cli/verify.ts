import { Command } from "commander";
import type { VerifyOptions } from "./judging/verify-problems.ts";

export const verifyCommand = new Command("verify")
  .description("check problems, and that each filed solution gets its verdict")
  .argument(
    "[problem...]",
    "slugs of bundled problems, folders, zips or Moodle XML files (default: every bundled one)",
  )
  .option("--json", "print a line of JSON for each problem")
  .option("--strength", "also look for missing tests, with mutants of the reference solution")
  .action(async (problems: string[], options: VerifyOptions) => {
    const { verifyProblems } = await import("./judging/verify-problems.ts");
    if (!(await verifyProblems(problems, options))) process.exitCode = 1;
  });
