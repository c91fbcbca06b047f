import type { AddedTests, UploadQuery } from "#core/api/tests.ts";
import type { Caller } from "../../platform/site/site.ts";
import { addBatch } from "./add-batch.ts";
import { openTestList } from "./listed-tests.ts";

/** The file is read only once the caller is known to be an editor. */
export async function uploadTests(
  caller: Caller,
  slug: string,
  readFile: () => Promise<Uint8Array>,
  { visibility, preview }: UploadQuery,
): Promise<AddedTests> {
  const { source } = await openTestList(caller, slug);
  const problem = { ...source, tests: [] };
  const candidates = await caller.site.threads.run(
    "readTestFile",
    await readFile(),
    problem,
    visibility,
  );
  return addBatch(caller, source, candidates, { preview });
}
