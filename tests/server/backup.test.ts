import * as fc from "fast-check";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterEach, beforeAll, expect, it, vi } from "vitest";
import { packagePath } from "#judge";
import { backUp } from "#server/backup/back-up.ts";
import { restore } from "#server/backup/restore.ts";
import { openDatabase } from "#server/platform/database/database.ts";
import { submit } from "#server/submissions/submit.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { everyRow } from "./every-row.ts";
import { emptyLocation } from "./scratch-database.ts";
import { useOpenSite } from "./use-open-site.ts";

const { site, newCaller } = useOpenSite();
const fileNamed = (name: string) => join(site.settings.dataFolder, name);
let rows;

beforeAll(async () => {
  const source = `${RIGHT_SUDOKU.source}// \0 \u0001\u0002 ميزان \\ '`;
  await submit(await newCaller("learner", "ليلى\u2028😀"), { ...RIGHT_SUDOKU, source });
  await site.scheduler.idle();
  await site.db.blob.create({ data: { hash: "random", bytes: randomBytes(200_000) } });
  await backUp(site.settings, fileNamed("whole"));
  rows = await everyRow(site.settings);
});
afterEach(() => vi.unstubAllEnvs());

it("carries every row to SQLite, and from there to this database", async () => {
  expect(rows.Solve).toHaveLength(1);
  expect(statSync(fileNamed("whole")).mode & 0o777).toBe(0o600);
  using sqlite = await emptyLocation("sqlite");
  await restore(sqlite, fileNamed("whole"));
  expect(await everyRow(sqlite)).toEqual(rows);

  using last = await emptyLocation();
  await backUp(sqlite, fileNamed("again"));
  await restore(last, fileNamed("again"));
  expect(await everyRow(last)).toEqual(rows);

  const db = await openDatabase(last);
  const { receivedAt } = rows.Submission[0];
  expect(await db.submission.count({ where: { receivedAt } })).toBe(1);
  await expect(db.problemVersion.deleteMany()).rejects.toThrow(/foreign key/i);
  await db.$disconnect();
});

it("takes one moment of a site that is being written to", async () => {
  let writing = true;
  const writer = (async () => {
    for (let step = 0; writing; step++) {
      await site.db.$transaction(async (tx) => {
        await tx.secret.create({ data: { name: `pair-${step}`, value: "" } });
        await tx.tier.create({ data: { period: "pair", points: step, size: 0 } });
        await tx.blob.create({ data: { hash: `pair-${step}`, bytes: new Uint8Array() } });
      });
      await new Promise(setImmediate);
    }
  })();
  await vi.waitFor(async () => expect(await site.db.tier.count()).toBeGreaterThan(5), 10_000);
  await backUp(site.settings, fileNamed("busy"));
  writing = false;
  await writer;

  using copy = await emptyLocation("sqlite");
  await restore(copy, fileNamed("busy"));
  const copied = await everyRow(copy);
  const added = ["Secret", "Tier", "Blob"].map((name) => copied[name].length - rows[name].length);
  expect(new Set(added).size).toBe(1);
  expect(added[0]).toBeLessThan(await site.db.tier.count({ where: { period: "pair" } }));
});

/** One bit of the text differs, under the checksum of the right one. */
function withWrongText(backup, place) {
  const text = gunzipSync(backup);
  const changed = gzipSync(text.with(place, text[place] ^ 0x10));
  return Buffer.concat([changed.subarray(0, -8), backup.subarray(-8)]);
}

it("refuses a damaged backup before anything changes", async () => {
  using target = await emptyLocation();
  const whole = readFileSync(fileNamed("whole"));
  const text = gunzipSync(whole).toString();
  // The first ten bytes of a gzip file are only its date and the like.
  const places = await fc.sample(fc.integer({ min: 10, max: whole.length - 1 }), {
    seed: 8,
    numRuns: 4,
  });
  const damaged = [
    ...places.map((place) => whole.subarray(0, place)),
    // Not a bit of the file itself: some are padding, and a change to one damages nothing.
    ...places.map((place) => withWrongText(whole, place)),
    whole.subarray(0, -1),
    gzipSync(text.slice(0, text.lastIndexOf("{"))),
    gzipSync("[]\n"),
    "name,email\n",
    "",
  ];
  for (const bytes of damaged) {
    writeFileSync(fileNamed("damaged"), bytes);
    await expect(restore(target, fileNamed("damaged"))).rejects.toThrow("damaged");
  }
  await expect(restore(target, fileNamed("absent"))).rejects.toThrow("can't be read");
  expect(existsSync(join(target.dataFolder, "mizan.db"))).toBe(false);
  await expect(backUp(target, fileNamed("none"))).rejects.toThrow("no site");
});

it("overwrites neither a database nor a file", async () => {
  await expect(restore(site.settings, fileNamed("whole"))).rejects.toThrow("not empty");
  await expect(backUp(site.settings, fileNamed("whole"))).rejects.toThrow("already exists");
});

it("migrates an older backup, backs SQLite up before an upgrade, and refuses newer data", async () => {
  using nextRelease = await emptyLocation("sqlite");
  const migrations = join(nextRelease.dataFolder, "prisma/migrations");
  cpSync(packagePath("prisma/migrations"), migrations, { recursive: true });
  for (const dialect of ["sqlite", "postgresql"]) {
    mkdirSync(join(migrations, dialect, "9999_next"));
    const script = `UPDATE "User" SET "name" = 'Migrated'`;
    writeFileSync(join(migrations, dialect, "9999_next/migration.sql"), script);
  }
  using old = await emptyLocation("sqlite");
  await restore(old, fileNamed("whole"));

  vi.stubEnv("MIZAN_ROOT", nextRelease.dataFolder);
  using restored = await emptyLocation();
  await restore(restored, fileNamed("whole"));
  for (const location of [old, restored]) {
    expect((await everyRow(location)).User).toMatchObject([{ name: "Migrated" }]);
  }
  await backUp(restored, fileNamed("newer"));

  vi.unstubAllEnvs();
  using rolledBack = await emptyLocation();
  await expect(openDatabase(restored)).rejects.toThrow("newer release");
  await expect(restore(rolledBack, fileNamed("newer"))).rejects.toThrow("newer release");
  await restore(rolledBack, join(old.dataFolder, "before-9999_next.backup"));
  expect(await everyRow(rolledBack)).toEqual(rows);
});
