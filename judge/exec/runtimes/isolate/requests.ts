import type { CallSpec, Reply, ReplyOf, Request } from "../../sandbox/protocol.ts";
import { PIECE_CHARS } from "../../sandbox/trace-text.ts";
import { flush, reply, replySoon, requests } from "./channel.ts";

/** What a runner on Node does with each request of the protocol. */
export interface Handlers {
  warm(): void;
  load(id: string, spec: CallSpec, keptOutputChars: number): Reply | Promise<Reply>;
  run(id: string, inputs: string[], sliceMs?: number): AsyncIterable<ReplyOf<"outcome">>;
  release(id: string): void;
}

/** `usualMb` is growth that any runner of this kind comes to, and so is not reported. */
export async function serveRequests(handlers: Handlers, usualMb = 0): Promise<void> {
  const startBytes = process.memoryUsage.rss() + usualMb * 2 ** 20;
  for await (const request of requests<Request>()) {
    if (request.type === "warm") handlers.warm();
    if (request.type === "load") {
      reply(await handlers.load(request.id, request.spec, request.keptOutputChars));
    }
    if (request.type === "run") {
      const { id, inputs, sliceMs, pauseAfterMs } = request;
      await replyToEach(handlers.run(id, inputs, sliceMs), pauseAfterMs);
    }
    if (request.type === "release") handlers.release(request.id);
    if (request.type === "measure") {
      reply({ type: "measured", grownMb: (process.memoryUsage.rss() - startBytes) / 2 ** 20 });
    }
  }
}

async function replyToEach(
  outcomes: AsyncIterable<ReplyOf<"outcome">>,
  pauseAfterMs = Infinity,
): Promise<void> {
  let cpuMs = 0;
  for await (const outcome of outcomes) {
    cpuMs += outcome.cpuMs;
    const paused = cpuMs > pauseAfterMs;
    replySoon({ ...outcome, trace: outcome.trace && sendAhead(outcome.trace), paused });
    if (paused) break;
  }
  flush();
}

/** Returns what is left for the outcome. */
function sendAhead(trace: string): string {
  let at: number = 0;
  for (; at + PIECE_CHARS < trace.length; at += PIECE_CHARS) {
    replySoon({ type: "traced", text: trace.slice(at, at + PIECE_CHARS) });
  }
  return trace.slice(at);
}
