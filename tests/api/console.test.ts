import { beforeAll, expect, it, vi } from "vitest";
import { problemSchema } from "#core/api/problems.ts";
import { terminalReportSchema } from "#core/api/submissions.ts";
import { GUESSING, importConsoleProblem, LOWER, WORDS } from "../judge/console-problem.ts";
import { useSite } from "../site/use-site.ts";

const site = useSite({ MIZAN_SUBMISSIONS_PER_MINUTE: "2" });
const TERMINAL = "POST /api/v1/runs/terminal";
let teacher, problem;

beforeAll(async () => {
  teacher = await site.staff("instructor");
  problem = await importConsoleProblem(teacher, { "generator.ts": WORDS });
});

const python = (source, rest = {}) => ({ problem, language: "python", source, ...rest });

it("lets a game go on for more lines than there are runs in a minute, but not more programs", async () => {
  const learner = await site.learner();
  let [low, high, stdin] = [1, 10 ** 6, ""];
  let report;
  do {
    const guess = (low + high) >> 1;
    stdin += `${guess}\n`;
    report = terminalReportSchema.parse(
      await learner.ok(TERMINAL, python(GUESSING, { stdin, seed: 5 })),
    );
    if (report.transcript.at(-2).text === "Higher\n") low = guess + 1;
    else high = guess - 1;
  } while (report.awaitsInput && low <= high);
  expect(report.transcript.at(-1)).toEqual({ role: "output", text: "Right!\n" });
  expect(stdin.split("\n").length).toBeGreaterThan(10);

  const statuses = [];
  for (const source of "12344")
    statuses.push((await learner.send(TERMINAL, python(source))).status);
  expect(statuses).toEqual([200, 200, 200, 429, 429]);
});

it("ends the input, shows failures and the end of much output, and refuses what it can't run", async () => {
  const visitor = site.visitor();
  expect(await visitor.ok(TERMINAL, python(LOWER, { inputEnded: true }))).toMatchObject({
    transcript: [{ role: "prompt", text: "Type a word: " }],
    awaitsInput: false,
    verdict: "runtime_error",
    error: { line: 1 },
  });
  expect((await visitor.ok(TERMINAL, python("print("))).verdict).toBe("compile_error");
  const long = await visitor.ok(TERMINAL, python('print("x" * 90000); input("More? ")'));
  expect([long.isCut, long.awaitsInput, long.transcript.at(-1).text]).toEqual([
    true,
    true,
    "More? ",
  ]);

  const refusals = [{ stdin: "x".repeat(100_001) }, { problem: "valid-sudoku" }].map(
    async (change) => (await visitor.send(TERMINAL, python(LOWER, change))).status,
  );
  expect(await Promise.all(refusals)).toEqual([413, 422]);
});

it("gives a wrong submission a small failing input as transcripts, and nothing of a hidden test", async () => {
  const learner = await site.learner();
  const submission = await learner.submit(python("print(input().capitalize().replace('H', 'h'))"));
  expect(submission).toMatchObject({
    verdict: "wrong_answer",
    failedHiddenTest: 1,
    search: "found",
  });
  const { input, transcript, expectedTranscript } = submission.counterexample;
  expect(input.stdin).toMatch(/^\w\n$/);
  expect([transcript, expectedTranscript].map((parts) => parts.at(-1).text)).toEqual([
    input.stdin.toUpperCase(),
    input.stdin.toLowerCase(),
  ]);
  const described = await learner.ok(`GET /api/v1/problems/${problem}`);
  expect(JSON.stringify([submission, described])).not.toMatch(/secret/i);
});

it("keeps the terminal in a round that withholds the reference's answers", async () => {
  const slug = await importConsoleProblem(teacher);
  const learner = await site.learner();
  const { id } = await teacher.ok("POST /api/v1/classes", { name: "First steps" });
  await teacher.ok(`POST /api/v1/classes/${id}/members`, {
    email: learner.user.email,
    role: "learner",
  });
  await teacher.ok(`POST /api/v1/classes/${id}/rounds`, {
    kind: "assignment",
    title: "Exam",
    timeZone: "UTC",
    startsAt: new Date(Date.now() - 60_000).toISOString(),
    endsAt: new Date(Date.now() + 3_600_000).toISOString(),
    problems: [{ slug }],
    feedback: "verdicts",
  });
  const attempt = python(LOWER, { problem: slug });
  expect(
    (await learner.send("POST /api/v1/runs", { ...attempt, inputs: [{ stdin: "A" }] })).status,
  ).toBe(403);
  expect((await learner.ok(TERMINAL, { ...attempt, stdin: "A" })).transcript.at(-1).text).toBe(
    "a\n",
  );
});

it("takes uploaded and generated tests and new settings, and measures and exports them", async () => {
  const slug = await importConsoleProblem(teacher);
  const base = `/api/v1/problems/${slug}`;
  const generate = () => teacher.send(`POST ${base}/draft/tests/generate`, { count: 3, seed: 1 });
  expect((await generate()).body.detail).toContain("write a generator");
  for (const file of ["- transcript: |\n    Word: <<Up>>\n    up\n", 'stdin,expected\n"A B",a b\n'])
    expect((await teacher.ok(`POST ${base}/draft/tests/upload`, file)).added).toBe(1);

  const { revision, definition } = await teacher.ok(`GET ${base}/draft/definition`);
  definition.generator = WORDS;
  definition.console.compare.prompts = true;
  definition.reference.source = 'word = input("Word: ")\nprint(word.lower() * 1)\n';
  await teacher.ok(`PUT ${base}/draft/definition`, { revision, definition });
  expect((await generate()).body.added).toBe(3);
  await teacher.ok(`POST ${base}/draft/publish`, {
    revision: (await teacher.ok(`GET ${base}/draft`)).revision,
  });
  const published = problemSchema.parse(await teacher.ok(`GET ${base}`));
  expect(published).toMatchObject({ hiddenTestCount: 6, console: { compare: { prompts: true } } });
  expect(published.examples[0].transcript[0]).toEqual({ role: "prompt", text: "Word: " });

  await teacher.ok(`POST ${base}/strength`);
  const analysis = await vi.waitFor(async () => {
    const { analysis } = await teacher.ok(`GET ${base}/strength`);
    expect(analysis.status).toBe("done");
    return analysis;
  }, 50_000);
  expect(analysis.tallies.mutant.caught).toBeGreaterThan(0);

  const zip = await fetch(`${site.url}${base}/export`, { headers: { cookie: teacher.cookie } });
  const again = await teacher.send("POST /api/v1/imports?replace=true", await zip.bytes());
  expect(again.text).toContain('"version":2');
});

it("makes a new problem from a pasted transcript alone", async () => {
  const slug = `double-${crypto.randomUUID()}`;
  const base = `/api/v1/problems/${slug}`;
  const titles = { en: "Double" };
  await teacher.ok("POST /api/v1/problems", { slug, titles, kind: "console", language: "python" });
  const pasted = "```\r\n[1] Double\r\nNumber: <<4>>\r\n8\r\n```";
  await teacher.ok(`POST ${base}/draft/tests/upload?visibility=visible`, pasted);
  const { revision, definition } = await teacher.ok(`GET ${base}/draft/definition`);
  definition.content = { en: { statement: "Double it." } };
  await teacher.ok(`PUT ${base}/draft/definition`, { revision, definition });
  await teacher.ok(`POST ${base}/draft/publish`, {
    revision: (await teacher.ok(`GET ${base}/draft`)).revision,
  });
  const source = 'print("[1] Double")\nprint(2 * int(input("? ")))';
  const run = await teacher.ok("POST /api/v1/runs", { problem: slug, language: "python", source });
  expect(run.verdict).toBe("accepted");
});
