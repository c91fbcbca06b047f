import Sqlite from "better-sqlite3";
import { execFile, spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "./client.ts";
import { fillFromTemplate, withoutServers } from "./template.ts";

const MIZAN = join(import.meta.dirname, "../../bin/mizan.js");

export type RunningSite = Awaited<ReturnType<typeof startSite>>;

export function scratchFolder() {
  return mkdtempSync(join(tmpdir(), "mizan-test-"));
}

/** Runs a command to its end. */
export function mizan(args: string[], input = "", env = {}) {
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(
      process.execPath,
      [MIZAN, ...args],
      { env: { ...withoutServers(), ...env } },
      (_error, stdout, stderr) => {
        resolve({ code: child.exitCode, stdout, stderr });
      },
    );
    child.stdin?.end(input);
  });
}

/** Raises the role in the database, as `mizan user create` takes over a second. */
export async function signedInStaff(url: string, data: string, role: "instructor" | "admin") {
  const client = await new Client(url).signUp(role);
  const db = new Sqlite(join(data, "mizan.db"), { timeout: 30_000 });
  db.prepare('UPDATE "User" SET "role" = ? WHERE "id" = ?').run(role, client.user.id);
  db.close();
  client.user.role = role;
  return client;
}

/** A command that goes on running, once its output has matched `ready`. */
export async function startUntil(
  [program = "", ...args]: string[],
  options: SpawnOptions,
  ready: RegExp,
) {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  let output = "";
  const matched = await new Promise<string>((resolve, reject) => {
    const hear = (chunk: Buffer) => {
      output += chunk.toString();
      const found = ready.exec(output);
      if (found) resolve(found[0]);
    };
    child.stdout.on("data", hear);
    child.stderr.on("data", hear);
    void exited.then(() => reject(new Error(`${args.join(" ")} stopped:\n${output}`)));
  });

  async function stop(signal: NodeJS.Signals = "SIGINT") {
    child.kill(signal);
    await exited;
    return child.exitCode;
  }
  return { matched, pid: child.pid as number, output: () => output, stop };
}

function startCommand(args: string[], env: object, ready: RegExp, launcher = MIZAN) {
  const options = { env: { ...withoutServers(), ...env } };
  return startUntil([process.execPath, launcher, ...args], options, ready);
}

export async function startWorker(siteUrl: string, env: Record<string, string>) {
  const MIZAN_DATA = scratchFolder();
  const args = ["worker", "--site", siteUrl];
  const worker = await startCommand(args, { MIZAN_DATA, ...env }, /is taking jobs/);
  async function stop(signal: NodeJS.Signals) {
    const code = await worker.stop(signal);
    rmSync(MIZAN_DATA, { recursive: true, force: true });
    return code;
  }
  return { ...worker, stop, [Symbol.asyncDispose]: async () => void (await stop("SIGKILL")) };
}

/** `mizan start`, on a free port unless one is given. Disposing stops it and deletes its data. */
export async function startSite({ data = "", port = 0, env = {}, launcher = MIZAN } = {}) {
  data ||= await fillFromTemplate(scratchFolder());
  const args = ["start", "--port", String(port), "--data", data];
  const {
    matched: url,
    pid,
    output,
    stop,
  } = await startCommand(args, env, /(?<=Mizan is at )\S+/, launcher);

  return {
    url,
    data,
    pid,
    output,
    stop,
    visitor: () => new Client(url),
    learner: (name?: string) => new Client(url).signUp(name),
    staff: (role: "instructor" | "admin") => signedInStaff(url, data, role),
    async [Symbol.asyncDispose]() {
      await stop();
      rmSync(data, { recursive: true, force: true });
    },
  };
}
