import { expect, it, vi } from "vitest";
import { importConsoleProblem } from "../judge/console-problem.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite();

it("explains an error in a run, at the terminal and in a submission, but not a hidden test's", async () => {
  const problem = await importConsoleProblem(await site.staff("instructor"));
  const learner = await site.learner();
  async function submitted(attempt) {
    const { id } = await learner.ok("POST /api/v1/submissions", attempt);
    return vi.waitUntil(
      async () => {
        const submission = await learner.ok(`GET /api/v1/submissions/${id}`);
        return submission.verdict && submission;
      },
      { timeout: 60_000 },
    );
  }

  const slip = { problem, language: "python", source: "pritn(1)" };
  const crash = {
    problem,
    language: "c",
    source: "int main(void) {\n  return *(volatile int *)0;\n}",
  };
  for (const [attempt, words] of [
    [slip, "Did you mean print?"],
    [crash, "null pointer"],
  ]) {
    const error = { line: expect.any(Number), explanation: expect.stringContaining(words) };
    expect(await learner.ok("POST /api/v1/runs", attempt)).toMatchObject({ tests: [{ error }] });
    expect(await learner.ok("POST /api/v1/runs/terminal", attempt)).toMatchObject({ error });
    expect(await submitted(attempt)).toMatchObject({ tests: [{ error }] });
  }
  expect((await submitted({ ...slip, source: "if 1" })).error.explanation).toContain("colon");

  const source = `word = input()\nif word != "Hello": {}[word]\nprint("hello")`;
  const hidden = await submitted({ ...slip, source });
  expect(hidden).toMatchObject({ verdict: "runtime_error", failedHiddenTest: 1 });
  expect(JSON.stringify(hidden)).not.toMatch(/explanation|SECRET/);
});
