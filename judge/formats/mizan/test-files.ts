/** Tests that are written as code. */
import path from "node:path";
import {
  fitsTestFileLimits,
  hasDistinctNames,
  isTestFileName,
  TEST_FILE_LIMITS,
  type TestFileTexts,
} from "#core/kinds/unit/test-files.ts";
import { VISIBILITIES } from "#core/problems/problem.ts";
import { mistakeIn, namesIn, readOptionalText } from "../../files/text-files.ts";

export async function readTestFiles(folder: string): Promise<TestFileTexts> {
  // Tests in any other place would go unused, and nobody would notice.
  for (const name of await namesIn(folder)) {
    if (VISIBILITIES.some((visibility) => name === visibility)) continue;
    throw mistakeIn(path.join(folder, name), { key: "unit.misplacedFile" });
  }
  const files: TestFileTexts = { visible: {}, hidden: {} };
  for (const visibility of VISIBILITIES) {
    for (const name of await namesIn(path.join(folder, visibility))) {
      const file = path.join(folder, visibility, name);
      const text = await readOptionalText(file, TEST_FILE_LIMITS.kb);
      if (text === undefined || text.includes("\0"))
        throw mistakeIn(file, { key: "unit.misplacedFile" });
      if (!isTestFileName(name)) throw mistakeIn(file, { key: "errors.unitFileName" });
      files[visibility][name] = text;
      if (!hasDistinctNames(files)) throw mistakeIn(file, { key: "errors.unitFilesDiffer" });
      if (!fitsTestFileLimits(files)) throw mistakeIn(folder, { key: "errors.unitFilesSize" });
    }
  }
  return files;
}
