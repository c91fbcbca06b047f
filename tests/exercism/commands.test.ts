import { expect, it } from "vitest";
import { packageFolder } from "../icpc/packages.ts";
import { mizan } from "../site/running-site.ts";
import { JAVASCRIPT, mixedTrack } from "./exercises.ts";

it("judges against an exercise's folder, with the tests that were off", async () => {
  using written = packageFolder(JAVASCRIPT);
  const { code, stdout } = await mizan([
    "judge",
    written.folder,
    `${written.folder}/pear-crates.js`,
  ]);
  expect(stdout).toMatch(/wrong answer[^]*one over/);
  expect(code).toBe(1);
});

it("verifies each exercise of a track", async () => {
  using written = packageFolder(mixedTrack("a"));
  const { code, stdout } = await mizan(["verify", "--json", written.folder]);
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { problem: "python-a-crates", ok: true },
    { problem: "python-a-done", ok: false, message: expect.stringContaining("starter") },
    {
      problem: "python-a-torn",
      ok: false,
      message: expect.stringMatching(/pear_crates_test.py.*3/),
    },
    { problem: "a-unset", ok: false, leftOut: true },
  ]);
  expect(code).toBe(1);
});

it("previews a track, imports what is sound, and then finds it unchanged", async () => {
  using written = packageFolder(mixedTrack("a"));
  const importing = (inside, ...flags) =>
    mizan(["import", written.folder + inside, "--data", `${written.parent}/data`, ...flags]);
  expect((await importing("", "--preview")).stdout).toMatch(/a-crates: new[^]*3 read, 1 left out/);

  const { code, stdout, stderr } = await importing("");
  expect(stdout).toMatch(
    /a-crates: published as version 1.*\n1 published, 0 unchanged, 3 left out/,
  );
  expect(stderr).toMatch(/a-unset: left out[^]*a-done: left out[^]*a-torn: left out/);
  expect(code).toBe(1);

  expect(await importing("/exercises/practice/a-crates")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("python-a-crates: unchanged, at version 1"),
  });
});
