import { RateLimiterMemory, RateLimiterRes, type RateLimiterAbstract } from "rate-limiter-flexible";
import { Refusal } from "#core/messages/refusal.ts";
import type { Settings } from "../process/settings.ts";

/** Each a minute. None goes by network address, as a whole class may share one. */
const FIXED_LIMITS = {
  visitorRuns: 20,
  accessCodes: 5,
  typedLines: 180,
  questions: 10,
  answers: 120,
  programAtTerminal: 1,
  keyFetches: 30,
  downloads: 6,
  signIns: 10,
  slowSignIns: 1,
  signUps: 600,
  joins: 10,
  resets: 5,
};

type LimitName = keyof typeof FIXED_LIMITS | "submissions" | "runs";

type MakeLimiter = (
  name: LimitName,
  rule: { points: number; duration: number },
) => RateLimiterAbstract;

export class RateLimits {
  readonly #limits: Record<LimitName, number>;
  readonly #limiters = new Map<LimitName, RateLimiterAbstract>();
  readonly #makeLimiter: MakeLimiter;

  constructor(
    { submissionsPerMinute }: Settings,
    makeLimiter: MakeLimiter = (_name, rule) => new RateLimiterMemory(rule),
  ) {
    this.#makeLimiter = makeLimiter;
    this.#limits = {
      ...FIXED_LIMITS,
      submissions: submissionsPerMinute,
      runs: 2 * submissionsPerMinute,
    };
  }

  /** Counts one use by `who`, and refuses it if that is one too many. */
  async spend(name: LimitName, who = "everyone"): Promise<void> {
    const excess = await this.#consume(name, who);
    if (excess) throw this.#refusal(name, excess);
  }

  /** As `spend`, but says whether there was one left. */
  async take(name: LimitName, who: string): Promise<boolean> {
    return (await this.#consume(name, who)) === undefined;
  }

  /** Refuses as `spend` would, and counts nothing. */
  async requireLeft(name: LimitName, who = "everyone"): Promise<void> {
    const used = await this.#limiter(name).get(who);
    if (used?.remainingPoints === 0) throw this.#refusal(name, used);
  }

  async refund(name: LimitName, who = "everyone"): Promise<void> {
    await this.#limiter(name).reward(who);
  }

  async #consume(name: LimitName, who: string): Promise<RateLimiterRes | undefined> {
    try {
      await this.#limiter(name).consume(who);
      return undefined;
    } catch (error) {
      if (error instanceof RateLimiterRes) return error;
      throw error;
    }
  }

  #refusal(name: LimitName, { msBeforeNext }: RateLimiterRes): Refusal {
    const seconds = Math.ceil(msBeforeNext / 1000);
    return new Refusal(
      "too_many",
      { key: `errors.${name}Limit`, params: { limit: this.#limits[name], seconds } },
      { retryAfterSeconds: seconds },
    );
  }

  #limiter(name: LimitName): RateLimiterAbstract {
    const limiter =
      this.#limiters.get(name) ??
      this.#makeLimiter(name, { points: this.#limits[name], duration: 60 });
    this.#limiters.set(name, limiter);
    return limiter;
  }
}
