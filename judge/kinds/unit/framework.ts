import path from "node:path";
import type { UnitTask } from "#core/kinds/unit/task.ts";
import type { Message } from "#core/messages/message.ts";
import type { TestFramework } from "../../languages/language.ts";
import { LANGUAGES, languageWithId } from "../../languages/languages.ts";

/** What runs the task's test files with a program in this language, or why nothing can. */
export function frameworkFor({ testFiles }: UnitTask, id: string): TestFramework | Message {
  const { name: language, unitTests } = languageWithId(id);
  if (!unitTests) return { key: "unit.noFramework", params: { language } };
  const extensions = LANGUAGES.flatMap((one) =>
    one.unitTests === unitTests ? one.extensions : [],
  );
  const fits = (file: string): boolean => extensions.includes(path.extname(file));
  // Visible files alone are named, as learners read this.
  const file = Object.keys(testFiles.visible).find((name) => !fits(name));
  if (file) return { key: "unit.foreignFile", params: { language, file } };
  if (Object.keys(testFiles.hidden).every(fits)) return unitTests;
  return { key: "unit.foreignHiddenFile", params: { language } };
}
