/** What a new test file begins as. */
export function testTemplate(extension: string, module: string): string {
  if (extension === ".py") {
    return `import unittest

from ${module} import double


class DoubleTest(unittest.TestCase):
    def test_a_small_number(self):
        self.assertEqual(double(2), 4)

    # weight: 2
    # message: Does your code work below zero?
    def test_a_negative_number(self):
        self.assertEqual(double(-3), -6)
`;
  }
  return `import { double } from "./${module}";

describe("double", () => {
  test("a small number", () => {
    expect(double(2)).toBe(4);
  });

  // weight: 2
  // message: Does your code work below zero?
  test("a negative number", () => {
    expect(double(-3)).toBe(-6);
  });
});
`;
}

/** As the language's own tools would have it, and with a number if it is taken. */
export function nameOfNewFile(extension: string, stem: string, taken: string[]): string {
  for (let copy = 1; ; copy++) {
    const numbered = copy === 1 ? stem : `${stem}_${copy}`;
    const name = extension === ".py" ? `test_${numbered}.py` : `${numbered}.test${extension}`;
    if (!taken.includes(name)) return name;
  }
}
