import { writeFolder } from "./folder.ts";

export const LOWER = 'print(input("Type a word: ").lower())\n';

/** A console problem that asks for a word and prints it in lower case. */
export const CONSOLE_FILES = {
  "problem.yaml": "kind: console\ntitles: { en: Lower }\ndifficulty: easy\npoints: 1\n",
  "content/en/statement.md": "Print the word in lower case.\n",
  "tests/visible.yaml": "- name: first\n  transcript: |\n    Word? <<Hello>>\n    hello\n",
  "tests/hidden.yaml": '- input: { stdin: "SECRET" }\n  expected: secret\n',
  "solutions/reference.py": LOWER,
};

export const writeConsoleFolder = (changes = {}) =>
  writeFolder({ "solutions/reference.ts": undefined, ...CONSOLE_FILES, ...changes });
