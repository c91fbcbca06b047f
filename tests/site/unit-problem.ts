import { zipped } from "../icpc/packages.ts";

export const DOUBLE = "def double(n):\n    return 2 * n\n";
export const VISIBLE = `from solution import double

def test_two():
    assert double(2) == 4

def test_three():
    assert double(3) == 6
`;

/** Publishes a unit problem in Python, with these hidden files. */
export async function importUnitProblem(owner, hidden = {}) {
  const slug = `double-${crypto.randomUUID()}`;
  const files = {
    "problem.yaml": "kind: unit\ntitles: { en: Double }\ndifficulty: easy\npoints: 1\n",
    "content/en/statement.md": "Write `double`.\n",
    "solutions/reference.py": DOUBLE,
    "tests/visible/test_basics.py": VISIBLE,
  };
  for (const [name, text] of Object.entries(hidden)) files[`tests/hidden/${name}`] = text;
  const { text } = await owner.send("POST /api/v1/imports", await zipped(files, `${slug}/`));
  if (!text.includes('"version":1')) throw new Error(text);
  return slug;
}
