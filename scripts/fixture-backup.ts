/**
 * Writes what every later release must open: this one's backup, with rows in every table, its
 * OpenAPI description, and an exported problem of each kind.
 */
import { once } from "node:events";
import { mkdtempDisposableSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { apiOf } from "#app/api/endpoints.ts";
import type { Role } from "#core/accounts/account.ts";
import { packagePath, zipOf } from "#judge";
import { createUser } from "#server/accounts/create-user.ts";
import { openSite } from "#server/assembly/open-site.ts";
import { backUp } from "#server/backup/back-up.ts";
import { removeUnused } from "#server/operations/remove-unused.ts";
import { openDatabase } from "#server/platform/database/database.ts";
import { openTables } from "#server/platform/database/location.ts";
import { readSettings, type Settings } from "#server/platform/process/settings.ts";
import type { Site } from "#server/platform/site/site.ts";
import manifest from "../package.json" with { type: "json" };
import { RIGHT_SUDOKU } from "../tests/site/attempts.ts";
import { Client, PASSWORD } from "../tests/site/client.ts";
import { fillFromTemplate } from "../tests/site/template.ts";
import { addOtherRows } from "./fixtures/other-rows.ts";
import { PROBLEMS, slugOf } from "./fixtures/problems.ts";
import { teach } from "./fixtures/teach.ts";

const PREFIX = packagePath(`tests/server/fixtures/${manifest.version}`);

async function useSite(settings: Settings): Promise<void> {
  await using site = await openSite(settings, console.log);
  const api = apiOf(site);
  await using server = createServer((request, response) => void api(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  async function signedIn(role: Role, name: string = role): Promise<Client> {
    const email = `${name}@example.org`;
    await createUser(site.db, { email, name, role, password: PASSWORD });
    return new Client(url).signIn(email);
  }
  const people = {
    admin: await signedIn("admin"),
    instructor: await signedIn("instructor"),
    learner: await signedIn("learner"),
    leaver: await signedIn("learner", "leaver"),
  };
  await dropOtherBundledProblems(site);
  await writeProblems(site, people.instructor);
  await teach(site, people);
  const { text } = await people.admin.send("GET /api/v1/openapi.json");
  writeFileSync(`${PREFIX}-openapi.json`, text);
}

/** They are megabytes. */
async function dropOtherBundledProblems(site: Site): Promise<void> {
  await site.db.problem.deleteMany({ where: { slug: { not: RIGHT_SUDOKU.problem } } });
  do await removeUnused(site);
  while ((await site.db.unused.updateMany({ data: { since: new Date(0) } })).count > 0);
}

/** With the hash of the version that importing each one again makes. */
async function writeProblems(site: Site, instructor: Client): Promise<void> {
  async function upload(slug: string, zip: Buffer): Promise<void> {
    const { text } = await instructor.send(`POST /api/v1/imports?slug=${slug}&replace=true`, zip);
    if (!text.includes('"imported"')) throw new Error(`${slug} was not imported: ${text}`);
  }
  const written = [];
  for (const [kind, entries] of Object.entries(PROBLEMS)) {
    const slug = slugOf(kind);
    await upload(slug, await buffer(await zipOf(slug, entries, site.judge.files)));
    const response = await fetch(`${instructor.url}/api/v1/problems/${slug}/export`, {
      headers: { cookie: instructor.cookie },
    });
    const zip = Buffer.from(await response.arrayBuffer());
    await upload(slug, zip);
    writeFileSync(`${PREFIX}-${kind}.zip`, zip);
    const { versionHash } = await site.db.problem.findUniqueOrThrow({ where: { slug } });
    written.push({ file: `${manifest.version}-${kind}.zip`, slug, hash: versionHash.slice(0, 12) });
  }
  writeFileSync(`${PREFIX}-problems.json`, JSON.stringify(written, null, 2));
}

async function requireRowsInEveryTable(settings: Settings): Promise<void> {
  await using tables = await openTables(settings);
  await tables.begin("read");
  const empty = [];
  for (const table of await tables.list()) {
    const rows = await Array.fromAsync(tables.rows(table));
    if (rows.length === 0 && table.name !== "Secret") empty.push(table.name);
  }
  if (empty.length > 0) throw new Error(`Give these rows in scripts/fixtures: ${empty.join(", ")}`);
}

using folder = mkdtempDisposableSync(join(tmpdir(), "mizan-fixture-"));
const settings = readSettings({ MIZAN_DATA: await fillFromTemplate(folder.path) });
await useSite(settings);

const db = await openDatabase(settings);
await addOtherRows(db);
// A key has no place in a repository.
await db.secret.deleteMany();
await db.$disconnect();
await requireRowsInEveryTable(settings);

rmSync(`${PREFIX}.backup`, { force: true });
await backUp(settings, `${PREFIX}.backup`);
console.log(`Wrote ${PREFIX}.backup, and the files beside it`);
