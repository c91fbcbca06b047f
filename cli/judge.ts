import { Command } from "commander";

export const judgeCommand = new Command("judge")
  .description("judge solutions on this machine, without the site")
  .argument("<problem>", "a bundled problem's slug, or a problem's folder, zip or Moodle XML file")
  .argument("<file...>", "solutions; the extension gives the language")
  .option("--json", "print a line of JSON for each file")
  .action(async (problem: string, files: string[], { json = false }: { json?: boolean }) => {
    const { judgeFiles } = await import("./judging/judge-files.ts");
    if (!(await judgeFiles(problem, files, json))) process.exitCode = 1;
  });
