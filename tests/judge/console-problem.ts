import { zipped } from "../icpc/packages.ts";

export const LOWER = 'print(input("Type a word: ").lower())\n';

/** A console problem that asks for a word and prints it in lower case. */
export const CONSOLE_FILES = {
  "problem.yaml": "kind: console\ntitles: { en: Lower }\ndifficulty: easy\npoints: 1\n",
  "content/en/statement.md": "Print the word in lower case.\n",
  "tests/visible.yaml": "- name: first\n  transcript: |\n    Word? <<Hello>>\n    hello\n",
  "tests/hidden.yaml": '- input: { stdin: "SECRET" }\n  expected: secret\n',
  "solutions/reference.py": LOWER,
};

export const WORDS = `export const generate = (random, size) =>
  ({ stdin: Array.from({ length: 3 + 9 * size }, () => "aAbBzZ"[Math.floor(6 * random())]).join("") });`;

export const GUESSING = `import random
secret = random.randint(1, 10 ** 6)
while (guess := int(input("Guess: "))) != secret:
    print("Higher" if guess < secret else "Lower")
print("Right!")`;

/** Imports it under a new slug. */
export async function importConsoleProblem(teacher, changes = {}) {
  const slug = `lower-${crypto.randomUUID()}`;
  const zip = await zipped({ ...CONSOLE_FILES, ...changes }, `${slug}/`);
  const { text } = await teacher.send("POST /api/v1/imports", zip);
  if (!text.includes('"imported"')) throw new Error(text);
  return slug;
}
