import type { Redis } from "ioredis";
import { EventEmitter } from "node:events";
import type { Logger } from "pino";
import { Refusal } from "#core/messages/refusal.ts";
import type { JobProgress } from "#judge";
import type { Member } from "./member.ts";
import { openRedis } from "./open-redis.ts";
import { REDIS_PREFIX } from "./wire.ts";

/** What processes tell each other. Any of it can be lost, so none of it is the only record. */
interface Notices {
  present: Member;
  left: { id: string };
  progress: { job: string; progress: JobProgress };
  finished: { job: string };
  abandoned: { job: string };
  event: { from: string; topic: string; event: unknown };
}

/** A process's link to Redis. Commands fail at once while it is down, and it keeps reconnecting. */
export class Bus implements Disposable {
  readonly id = crypto.randomUUID();
  readonly redis: Redis;
  readonly #listener: Redis;
  readonly #channel: string;
  readonly #heard = new EventEmitter();

  private constructor(url: string) {
    this.redis = openRedis(url, {
      lazyConnect: true,
      enableOfflineQueue: false,
      maxRetriesPerRequest: 0,
      commandTimeout: 10_000,
    });
    this.#listener = this.redis.duplicate({ autoResubscribe: false });
    // Channels belong to the whole server, where keys belong to one of its databases.
    this.#channel = `${REDIS_PREFIX}:${String(this.redis.options.db ?? 0)}`;
    this.#listener.on("message", (_channel: string, text: string) => {
      const [kind, notice] = JSON.parse(text) as [string, unknown];
      this.#heard.emit(kind, notice);
    });
  }

  static async connect(url: string, log: Logger): Promise<Bus> {
    const bus = new Bus(url);
    let failure: unknown;
    for (const connection of [bus.redis, bus.#listener]) {
      connection.on("error", (error) => (failure = error));
    }
    try {
      await Promise.all([bus.redis.connect(), bus.#listener.connect()]);
      await bus.#listener.subscribe(bus.#channel);
    } catch (error) {
      bus[Symbol.dispose]();
      const { protocol, host } = new URL(url);
      const params = { address: `${protocol}//${host}`, cause: String(failure ?? error) };
      throw new Refusal("unavailable", { key: "errors.cannotConnect", params });
    }
    bus.#followConnection(log);
    return bus;
  }

  get isUp(): boolean {
    return this.redis.status === "ready";
  }

  tell<Kind extends keyof Notices>(kind: Kind, notice: Notices[Kind]): Promise<unknown> {
    return this.redis.publish(this.#channel, JSON.stringify([kind, notice])).catch(() => undefined);
  }

  /** A process hears its own notices too. */
  hear<Kind extends keyof Notices>(kind: Kind, listener: (notice: Notices[Kind]) => void): void {
    this.#heard.on(kind, listener);
  }

  /** Notices may have been missed before this is called. */
  onReconnected(listener: () => void): void {
    this.#heard.on("reconnected", listener);
  }

  [Symbol.dispose](): void {
    this.redis.disconnect();
    this.#listener.disconnect();
  }

  #followConnection(log: Logger): void {
    const noteLoss = (): void => log.warn("Redis is out of reach");
    this.#listener.once("reconnecting", noteLoss).on("ready", () => {
      log.info("Redis is back");
      this.#listener.once("reconnecting", noteLoss);
      this.#listener.subscribe(this.#channel).then(
        () => this.#heard.emit("reconnected"),
        () => this.#listener.disconnect(true),
      );
    });
  }
}
