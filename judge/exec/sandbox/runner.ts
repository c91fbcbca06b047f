import { spawn, type ChildProcess } from "node:child_process";
import { constants } from "node:os";
import type { Writable } from "node:stream";
import { MAX_TRACE_BYTES } from "#core/tracing/limits.ts";
import { lowerSessionPriority, watchCpuWait, withLowPriority } from "./low-priority.ts";
import { parseUntrusted, replySchema, type Reply, type ReplyOf, type Request } from "./protocol.ts";
import { withResourceLimits } from "./resource-limits.ts";
import type { Launch } from "./runtime.ts";

const START_WALL_MS = 60_000;
const SMALL_REPLY_CHARS = 1024 * 1024;
const MAX_UNREAD_REPLIES = 4;
const KEPT_LOG_CHARS = 2000;
/** Most replies come sooner, and so cost no look at how long their runner waits for a CPU. */
const WATCH_CPU_AFTER_MS = 250;

/** Why a runner will reply no more. */
export class RunnerGone extends Error {
  /** It was ended because a reply took too long. */
  stalled = false;
  signal?: number;
  /** The start of its standard error. */
  log = "";
}

/** One sandbox process, seen from outside. Nothing that it says is trusted. */
export class Runner {
  /** Of the programs that it holds, the least recently used first: what loading them said. */
  readonly programs = new Map<string, ReplyOf<"loaded">>();
  readonly exited: Promise<void>;
  /** A reply is cut off, with its runner, past this length. */
  private maxReplyChars = SMALL_REPLY_CHARS;
  private readonly child: ChildProcess;
  private readonly isLowPriority: boolean;
  /** The runner itself, when the child is bubblewrap. */
  private innerPid?: number;
  private readonly lines: string[] = [];
  private partialLine = "";
  private tracePieces: string = "";
  private log = "";
  private gone?: RunnerGone;
  private wake?: () => void;

  /** `capacity` is how many programs it may have to hold at once. */
  constructor(launch: Launch, capacity: number) {
    const { env, limits, preamble, seccompFilter, spool, isLowPriority = false } = launch;
    const command = isLowPriority ? withLowPriority(launch.command) : launch.command;
    const [program = "", ...args] = withResourceLimits(command, limits, capacity);
    const bubblewraps = seccompFilter ? "pipe" : "ignore";
    this.child = spawn(program, args, {
      env: { ...env, NODE_ENV: "production" },
      stdio: ["pipe", "pipe", "pipe", bubblewraps, bubblewraps, spool ?? "ignore"],
      // A group of its own: no terminal to reach, and Ctrl-C leaves the stopping to us.
      detached: process.platform !== "win32",
    });
    this.isLowPriority = isLowPriority;
    if (isLowPriority) lowerSessionPriority(this.child);
    // A write fails only when the process has ended, which "close" reports with its cause.
    for (const stream of this.child.stdio) stream?.on("error", () => undefined);
    this.child.stdout?.setEncoding("utf8").on("data", (chunk: string) => this.receive(chunk));
    this.child.stderr?.setEncoding("utf8").on("data", (chunk: string) => {
      this.log = (this.log + chunk).slice(0, KEPT_LOG_CHARS);
    });
    this.child.on("error", (error) => this.end(new RunnerGone(error.message)));
    this.exited = new Promise((resolve) => {
      this.child.on("close", (code, signal) => {
        this.end(this.explainExit(code, signal));
        resolve();
      });
    });
    (this.child.stdio[3] as Writable | null)?.end(seccompFilter);
    this.child.stdio[4]?.once("data", (info: Buffer) => {
      this.innerPid = Number(/"child-pid": (\d+)/.exec(String(info))?.[1]) || undefined;
    });
    if (preamble) this.child.stdin?.write(preamble);
  }

  get alive(): boolean {
    return this.gone === undefined;
  }

  async started(): Promise<void> {
    await this.reply(["ready"], START_WALL_MS);
  }

  send(request: Request): void {
    // JSON leaves these two as they are, and Node's readline takes them for line ends.
    const line = JSON.stringify(request)
      .replaceAll("\u2028", "\\u2028")
      .replaceAll("\u2029", "\\u2029");
    this.child.stdin?.write(`${line}\n`);
  }

  /** Lets replies carry a value of this size, however it is escaped. */
  allowValues(bytes: number): void {
    this.maxReplyChars = SMALL_REPLY_CHARS + 6 * bytes;
  }

  /** The next reply. Throws RunnerGone, having ended the process, if none of these types comes. */
  async reply<Type extends Reply["type"]>(types: Type[], wallMs: number): Promise<ReplyOf<Type>> {
    if (this.lines.length === 0 && !this.gone) await this.nextEvent(wallMs);
    const line = this.lines.shift();
    if (line !== undefined) {
      const reply = parseUntrusted(replySchema, line);
      if (reply?.type === "traced" && this.tracePieces.length < MAX_TRACE_BYTES) {
        this.tracePieces += reply.text;
        return this.reply(types, wallMs);
      }
      if (reply?.type === "outcome" && this.tracePieces) {
        [reply.trace, this.tracePieces] = [this.tracePieces + (reply.trace ?? ""), ""];
      }
      if (types.some((type) => type === reply?.type)) return reply as ReplyOf<Type>;
      this.kill(new RunnerGone(`A runner broke the protocol: ${line.slice(0, 200)}`));
    }
    throw this.gone ?? new RunnerGone("A runner fell silent");
  }

  kill(reason = new RunnerGone("The runner was stopped")): void {
    this.lines.length = 0;
    this.end(reason);
    this.child.stdout?.resume();
    const { pid, exitCode, signalCode } = this.child;
    if (pid === undefined || exitCode !== null || signalCode !== null) return;
    try {
      // Were bubblewrap to die first, its child would be left for init, which a container may lack.
      process.kill(this.innerPid ?? -pid, "SIGKILL");
    } catch {
      this.child.kill("SIGKILL"); // It has just ended, or this is Windows, with no process groups.
    }
  }

  private async nextEvent(wallMs: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<undefined>();
    const wake = (this.wake = () => resolve(undefined));
    this.child.stdout?.resume();
    const deadline = performance.now() + wallMs;
    let cpuWaitMs: (() => number) | undefined;
    const check = (): void => {
      if (this.wake !== wake) return;
      // We gave it a low priority, so the time that it loses by that is added.
      if (this.isLowPriority && this.child.pid) cpuWaitMs ??= watchCpuWait(this.child.pid);
      const leftMs = deadline + (cpuWaitMs?.() ?? 0) - performance.now();
      if (leftMs > 0) timer = checkAfter(Math.max(leftMs, WATCH_CPU_AFTER_MS));
      else this.kill(Object.assign(new RunnerGone("A runner took too long"), { stalled: true }));
    };
    // If it was this process that stood still, the reply is waiting: read before giving up.
    const checkAfter = (ms: number): NodeJS.Timeout => setTimeout(() => setImmediate(check), ms);
    let timer = checkAfter(this.isLowPriority ? WATCH_CPU_AFTER_MS : wallMs);
    await promise;
    this.wake = undefined;
    clearTimeout(timer);
  }

  private receive(chunk: string): void {
    if (this.gone) return;
    const [first = "", ...rest] = chunk.split("\n");
    this.partialLine += first;
    if (this.partialLine.length > this.maxReplyChars) {
      this.kill(new RunnerGone("A runner's reply was too long"));
      return;
    }
    for (const start of rest) {
      this.lines.push(this.partialLine);
      this.partialLine = start;
    }
    // A runner that is ahead of its reader waits, or its replies would pile up here.
    if (this.lines.length > MAX_UNREAD_REPLIES) this.child.stdout?.pause();
    if (rest.length > 0) this.wake?.();
  }

  private end(reason: RunnerGone): void {
    this.gone ??= reason;
    this.wake?.();
  }

  private explainExit(code: number | null, name: NodeJS.Signals | null): RunnerGone {
    // bubblewrap passes on its command's signal the way a shell does.
    const signal = name ? constants.signals[name] : code && code > 128 ? code - 128 : undefined;
    const how = signal === undefined ? `status ${String(code)}` : `signal ${signal}`;
    const gone = new RunnerGone(`A runner ended with ${how}. ${this.log}`.trim());
    return Object.assign(gone, { signal, log: this.log });
  }
}
