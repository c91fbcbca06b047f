import path from "node:path";
import type { Program } from "#core/judging/program.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";

/** What Python's solutions check, by the name of the filed solution that has the same bug. */
const CHECKED = {
  "no-boxes": '("row", r), ("column", c)',
  "no-columns": '("row", r), ("box", r // 3, c // 3)',
  "no-rows": '("column", c), ("box", r // 3, c // 3)',
  "box-halves-added": '("row", r), ("column", c), ("box", r // 3 + c // 3)',
};

/** A class's wrong solutions: a few common bugs in several languages, and many rare ones. No two texts are alike. */
export function wrongSudokus(
  problem: ProblemVersion,
  count: number,
): (Program & { bug: string })[] {
  const filed = problem.solutions
    .filter(({ expected }) => expected === "wrong_answer")
    .map(({ language, source, path: file }) => ({ language, source, bug: path.parse(file).name }));
  const common = Object.entries(CHECKED).flatMap(([bug, checked]) => [
    ...[withSet, withList].map((write) => ({ bug, language: "python", source: write(checked) })),
    ...filed.filter((one) => one.bug === bug).map((one) => ({ ...one, language: "typescript" })),
  ]);
  return Array.from({ length: count }, () => [...common, ...filed])
    .flat()
    .slice(0, count)
    .map((one, index) => ({
      ...one,
      source: one.source.replaceAll(/\bboard\b/g, `board${String(index)}`),
    }));
}

function withSet(checked: string): string {
  return `def isValidSudoku(board):
    seen = set()
    for r, row in enumerate(board):
        for c, digit in enumerate(row):
            if digit == ".":
                continue
            for group in (${checked}):
                if (group, digit) in seen:
                    return False
                seen.add((group, digit))
    return True
`;
}

function withList(checked: string): string {
  return `def isValidSudoku(board):
    clues = [(group, board[r][c]) for r in range(9) for c in range(9)
             if board[r][c] != "." for group in (${checked})]
    return len(clues) == len(set(clues))
`;
}
