/** Small exercises in Exercism's layout. */

export const LICENSE = `MIT License

Copyright (c) 2026 The Orchard School

Permission is hereby granted, free of charge, and so on.`;

const config = (files, rest = {}) => JSON.stringify({ files, ...rest }, null, 2);

export const PYTHON = {
  ".meta/config.json": config(
    { solution: ["pear_crates.py"], test: ["pear_crates_test.py"], example: [".meta/example.py"] },
    {
      authors: ["nadia"],
      contributors: ["omid", "nadia"],
      blurb: "Count the crates that a harvest fills.",
      source: "An orchard's notebook",
      source_url: "https://example.org/notebook",
    },
  ),
  ".meta/example.py":
    "from sizes import CRATE\n\ndef crates(pears):\n    return -(-pears // CRATE)\n",
  ".docs/instructions.md": "# Instructions\n\nCount the crates.\n",
  "pear_crates.py": "def crates(pears):\n    pass\n",
  "pear_crates_test.py": `import unittest
from pear_crates import crates

class CratesTest(unittest.TestCase):
    def test_full(self):
        self.assertEqual(crates(24), 2)

    def test_one_over(self):
        self.assertEqual(crates(25), 3)
`,
  "sizes.py": "CRATE = 12\n",
  "lint_settings.py": "STRICT = True\n",
};

export const JAVASCRIPT = {
  ".meta/config.json": config({
    solution: ["pear-crates.js"],
    test: ["pear-crates.spec.js"],
    exemplar: [".meta/exemplar.js"],
    editor: ["sizes.js"],
  }),
  ".meta/exemplar.js":
    "import { CRATE } from '../sizes';\nexport const crates = (pears) => Math.ceil(pears / CRATE);\n",
  ".docs/instructions.md": "# Instructions\n\nCount the crates.\n",
  "pear-crates.js": "export const crates = (pears) => pears / 12;\n",
  "pear-crates.spec.js": `import { describe, expect, test, xdescribe, xtest } from '@jest/globals';
import { crates } from './pear-crates';

test('full', () => expect(crates(24)).toBe(2));
xdescribe('not full', () => {
  xtest('one over', () => expect(crates(25)).toBe(3));
});
test.skip('never', () => expect(crates(0)).toBe(9));
`,
  "sizes.js": "export const CRATE = 12;\n",
  "package.json": "{}",
};

function within(folder: string, files) {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  );
}

/** `exercises` has each one's files by its slug. */
export function track(exercises, language = "Python") {
  const practice = Object.keys(exercises).map((slug) => ({
    slug,
    difficulty: 5,
    practices: ["integer_division"],
    topics: null,
  }));
  return {
    "config.json": JSON.stringify({ language, exercises: { practice } }),
    LICENSE,
    ...Object.assign(
      {},
      ...Object.entries(exercises).map(([slug, files]) =>
        within(`exercises/practice/${slug}`, files),
      ),
    ),
  };
}

/** One that is sound, one that can't be read, and two that fail to verify. */
export function mixedTrack(prefix: string) {
  return track({
    [`${prefix}-crates`]: PYTHON,
    [`${prefix}-done`]: { ...PYTHON, "pear_crates.py": PYTHON[".meta/example.py"] },
    [`${prefix}-torn`]: { ...PYTHON, "pear_crates_test.py": "import unittest\n\nclass (\n" },
    [`${prefix}-unset`]: { ...PYTHON, ".meta/config.json": '{\n"files": {}\n"blurb": ""}' },
  });
}
