import path from "node:path";
import { Refusal } from "#core/messages/refusal.ts";
import { slugSchema } from "#core/problems/manifest.ts";
import { temporaryFileStore } from "#judge";
import { writeFolder } from "./write-folder.ts";

const MANIFEST = `difficulty: easy # easy, medium or hard
tags: [arrays]
points: 10
limits: { timeMs: 1000, memoryMb: 256 }
exampleWeight: 0 # in partial credit, where a hidden test weighs 1

# Types: boolean, int, long, float and string, with [] for each level of array.
# For constraints that ranges can't state, add validator.ts and generator.ts.
signature:
  name: largest
  parameters:
    - { name: numbers, type: "int[]", minLength: 1, maxLength: 100, min: -1000, max: 1000 }
  returns: int

comparison: exact # or unordered, checker, { tolerance: 1e-6 }
`;

const EXAMPLE = {
  "content/en/statement.md": "Given a list of integers `numbers`, return the largest.\n",
  "content/en/constraints.md":
    "- `numbers` has from 1 to 100 items.\n- Each is from $-1000$ to $1000$.\n",
  "content/en/hints/1.md": "What should happen when every number is negative?\n",
  "tests/visible.yaml": "- name: mixed\n  input: { numbers: [3, -1, 7] }\n  expected: 7\n",
  "tests/hidden.yaml": `# Only the input is needed: the reference solution supplies the answer.
- input: { numbers: [-5, -2, -9] }
- input: { numbers: [1000] }
`,
  "solutions/reference.ts": `function largest(numbers: number[]): number {
  return Math.max(...numbers);
}
`,
  "solutions/wrong_answer/starts-from-zero.js": `function largest(numbers) {
  return Math.max(0, ...numbers);
}
`,
};

/** Writes a whole problem that verifies, to be changed into one's own. */
export async function scaffold(folder: string): Promise<void> {
  const slug = path.basename(path.resolve(folder));
  if (!slugSchema.safeParse(slug).success)
    throw new Refusal("malformed", { key: "judge.folderNotSlug" });
  const title = slug.replaceAll("-", " ").replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  const titles = `titles: { en: "${title}" } # add ar and fa here, and in content/\n`;
  await writeFolder(
    folder,
    { "problem.yaml": titles + MANIFEST, ...EXAMPLE },
    temporaryFileStore(),
  );
}
