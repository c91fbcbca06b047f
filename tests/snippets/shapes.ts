export const RIGHT = "def area(w, h):\n    return w * h\n";

/** A snippet problem's folder. */
export const SHAPES = {
  "problem.yaml": "kind: snippet\ntitles: { en: Shapes }\ndifficulty: easy\npoints: 1\n",
  "content/en/statement.md": "Write `area(w, h)`.\n",
  "solutions/reference.py": RIGHT,
  "tests/visible.yaml": `- input: { code: "print('Area:', area(2, 3))" }
- input: { code: "print(area(int(input('Width? ')), 2))", stdin: "4" }\n`,
  "tests/hidden.yaml": `- message: Try a large one.
  input: { code: "print(area(987654, 2))", stdin: "" }\n`,
};
