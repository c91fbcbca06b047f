import { Command } from "commander";
import type { ImportFlags } from "./authoring/import-files.ts";
import { dataOption, settingsWith, type DataOption } from "./data-option.ts";

export const importCommand = new Command("import")
  .description("verify problems and publish them, also while the site runs")
  .argument(
    "<problem>",
    "a problem's folder, an ICPC or Polygon package, inputs and answers, or an Exercism exercise or track; a zip of one; or a Moodle XML file",
  )
  .option("--owner <email>", "the instructor who owns it (default: every instructor may edit it)")
  .option("--private", "keep it out of the public list of problems")
  .option("--preview", "say what would come in and what would be left out, and import nothing")
  .addOption(dataOption())
  .action(async (problem: string, options: DataOption & ImportFlags) => {
    const { importFiles } = await import("./authoring/import-files.ts");
    if (!(await importFiles(settingsWith(options), problem, options))) process.exitCode = 1;
  });
