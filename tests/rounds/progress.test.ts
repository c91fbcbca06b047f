import * as fc from "fast-check";
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import { progressAddressSchema, roundProgressSchema } from "#core/api/round-progress.ts";
import { effortOf } from "#core/rounds/learner-state.ts";
import { fileNamer } from "#core/sheets/file-name.ts";
import { zipSubmissions } from "#server/privacy/zip-submissions.ts";
import { getProgress } from "#server/progress/get-progress.ts";
import { getTimeline } from "#server/progress/get-timeline.ts";
import { grantExtension } from "#server/rounds/extensions.ts";
import { useOpenSite } from "../server/use-open-site.ts";
import { inMinutes, newClass, refusal, sentAt, SUDOKU, TOUR } from "./fixtures.ts";

const open = useOpenSite();
const { site } = open;

const progress = async (caller, roundId, address = {}) =>
  roundProgressSchema.parse(
    await getProgress(caller, roundId, progressAddressSchema.parse(address)),
  );
const states = async (caller, roundId, address = {}) =>
  (await progress(caller, roundId, address)).rows.map(
    ({ name, cells: [{ state, tries }] }) => `${name} ${state} ${tries}`,
  );
async function sent(learner, minutes, verdict, source, more = {}) {
  const id = await sentAt(learner, inMinutes(minutes), verdict, more);
  await site.db.submission.update({ where: { id }, data: { source } });
  return id;
}

test("a learner is stuck when their last two tries do no better than an earlier one", async () => {
  await fc.assert(
    fc.property(fc.array(fc.nat(4), { minLength: 1, maxLength: 7 }), (passed) => {
      const tries = passed.map((count) => ({
        ...({ status: "done", verdict: "wrong_answer", receivedAt: new Date(0) } as const),
        fraction: count / 5,
      }));
      const isStuck = Math.max(...passed.slice(-2)) <= Math.max(...passed.slice(0, -2));
      expect(effortOf(tries)).toEqual({ state: isStuck ? "stuck" : "trying", tries: tries.length });
    }),
    { seed: 19 },
  );
});

test("the grid follows new work, late verdicts and extensions, and filters by section", async () => {
  const { classId, teacher, assistant, ada, bob, cy, setRound } = await newClass(open);
  const roundId = await setRound({
    endsAt: inMinutes(-10),
    problems: [{ slug: SUDOKU }, { slug: TOUR }],
  });
  await sentAt(cy, inMinutes(-90), "accepted");
  await sentAt(ada, inMinutes(-50), "wrong_answer");
  expect(await states(assistant, roundId)).toEqual([
    "Ada trying 1",
    "Bob not_started 0",
    "Cy not_started 0",
  ]);

  for (const minutes of [-40, -30]) await sentAt(ada, inMinutes(minutes), "wrong_answer");
  await sentAt(bob, inMinutes(-45), "compile_error");
  const submissionId = await sentAt(bob, inMinutes(-35), "failed");
  await sentAt(cy, inMinutes(-5), "accepted");
  expect(await states(teacher, roundId)).toEqual([
    "Ada stuck 3",
    "Bob trying 1",
    "Cy not_started 0",
  ]);

  const data = { status: "done", verdict: "accepted" } as const;
  await site.db.judging.updateMany({ where: { submissionId }, data });
  await grantExtension(teacher, { roundId, userId: cy.actor.id }, { days: 1 });
  expect(await states(teacher, roundId)).toEqual(["Ada stuck 3", "Bob solved 2", "Cy solved 1"]);
  expect(await states(teacher, roundId, { state: "stuck" })).toEqual(["Ada stuck 3"]);
  expect(await states(teacher, roundId, { state: "stuck", problem: TOUR })).toEqual([]);

  const userId = { in: [ada.actor.id, bob.actor.id] };
  await site.db.membership.updateMany({ where: { classId, userId }, data: { section: "ب" } });
  const section = await progress(teacher, roundId, { section: "ب" });
  expect(section).toMatchObject({
    sections: ["ب"],
    learners: 2,
    triesToSolve: [0, 1, 0, 0, 0, 0, 0, 0],
  });
  expect(section.problems[0].counts).toEqual({ not_started: 0, trying: 0, stuck: 1, solved: 1 });
  const solves = (await progress(teacher, roundId)).solvesOverTime.map((point) => point.solves);
  expect([...new Set(solves)]).toEqual([0, 1, 2]);
  await expect(progress(ada, roundId)).rejects.toMatchObject(refusal("classStaffOnly"));
});

test("a second look reads again only those whose work has changed", async () => {
  const { teacher, ada, bob, setRound } = await newClass(open);
  const roundId = await setRound();
  for (const learner of [ada, bob]) await sentAt(learner, inMinutes(-50), "wrong_answer");
  await progress(teacher, roundId);
  const before = (await site.tallies.get(roundId)).learners;
  await sentAt(bob, inMinutes(-40), "accepted");
  expect(await states(teacher, roundId)).toContain("Bob solved 2");
  expect((await site.tallies.get(roundId)).learners.get(ada.actor.id)).toBe(
    before.get(ada.actor.id),
  );
});

test("a timeline has each try's change, across its pages, and no practice", async () => {
  const { assistant, ada, bob, setRound } = await newClass(open);
  const cell = { id: await setRound(), userId: ada.actor.id, slug: SUDOKU };
  await sent(ada, -90, "wrong_answer", "practice\n");
  for (let n = 1; n <= 11; n++) await sent(ada, n - 30, "wrong_answer", `same\ntry ${n}\n`);
  const [first, second] = [
    await getTimeline(assistant, cell, 1),
    await getTimeline(assistant, cell, 2),
  ];
  expect(first).toMatchObject({ learner: "Ada", state: "stuck", place: { total: 11 } });
  expect(first.rows.at(-1)).toMatchObject({
    number: 2,
    lines: ["@@ -1,2 +1,2 @@", " same", "-try 1", "+try 2"],
  });
  expect(second.rows.map(({ lines }) => lines.slice(1))).toEqual([["+same", "+try 1"]]);
  await expect(getTimeline(bob, cell, 1)).rejects.toMatchObject(refusal("classStaffOnly"));
});

test("any names become safe file names that differ", async () => {
  const awkward = fc.constantFrom(
    "..",
    "a/b",
    "CON",
    "nul.txt",
    "A",
    "a",
    "a (2)",
    "-rf",
    "س".repeat(99),
  );
  await fc.assert(
    fc.property(fc.array(fc.oneof(awkward, fc.string({ unit: "binary" }))), (texts) => {
      const names = texts.map(fileNamer());
      expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(texts.length);
      for (const name of names) {
        expect(name).not.toMatch(/^$|^[.-]|[. ]$|[/\\:*?"<>|\p{Cc}\u202e]|^(con|nul)(\.|$)/iu);
        expect(Buffer.byteLength(name)).toBeLessThan(120);
      }
    }),
    { seed: 19 },
  );
});

test("unzip opens a round's submissions, under names in any script", async () => {
  const { classId, assistant, ada, bob, cy, setRound } = await newClass(open);
  const roundId = await setRound();
  for (const [{ actor }, name] of [
    [ada, "سارة 李"],
    [bob, "=x/../y"],
    [cy, "=x\\..\\y"],
  ])
    await site.db.user.update({ where: { id: actor.id }, data: { name } });
  await site.db.membership.updateMany({ where: { classId }, data: { studentId: "7" } });
  await sent(ada, -90, "accepted", "practice");
  await sent(ada, -50, "wrong_answer", "first");
  await sent(ada, -40, "accepted", "# مرحبا\r\n", { language: "python" });
  for (const learner of [bob, cy]) await sent(learner, -30, "failed", "");

  async function unzipped(which) {
    const folder = join(site.settings.dataFolder, which);
    writeFileSync(`${folder}.zip`, await buffer(await zipSubmissions(assistant, roundId, which)));
    execFileSync("unzip", [`${folder}.zip`, "-d", folder], {
      env: { ...process.env, LC_ALL: "C.UTF-8" },
    });
    const names = globSync("**/*.{js,py,csv}", { cwd: folder });
    return Object.fromEntries(
      names.map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
  }
  const accepted = { "A-valid-sudoku/سارة 李 (7)/002-accepted.py": "# مرحبا\r\n" };
  expect(await unzipped("all")).toEqual({
    "A-valid-sudoku/سارة 李 (7)/001-wrong_answer.js": "first",
    ...accepted,
    "A-valid-sudoku/=x_.._y (7)/001-unjudged.js": "",
    "A-valid-sudoku/=x_.._y (7) (2)/001-unjudged.js": "",
    "index.csv": expect.stringContaining(",'=x/../y,"),
  });
  expect(await unzipped("counted")).toEqual({ ...accepted, "index.csv": expect.any(String) });
  await expect(zipSubmissions(ada, roundId, "all")).rejects.toMatchObject(
    refusal("classStaffOnly"),
  );
});
