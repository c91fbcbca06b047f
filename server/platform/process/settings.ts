import { availableParallelism, homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { z } from "zod";
import { Refusal } from "#core/messages/refusal.ts";
import { slugSchema } from "#core/problems/manifest.ts";

const positive = z.coerce.number().int().min(1);

const token = z
  .string()
  .regex(/^[!-~]{20,200}$/, "must be 20 to 200 ASCII characters, with no space");

const environments = z
  .string()
  .transform((list) =>
    list.split(",").map((one) => one.split(/=(.*)/, 2).map((part) => part.trim())),
  )
  .refine(
    (pairs) =>
      pairs.every(
        ([name, folder = ""]) => slugSchema.safeParse(name).success && isAbsolute(folder),
      ),
    "must be like science=/opt/science,other=/opt/other, with names of a-z, 0-9 and hyphens",
  )
  .refine((pairs) => new Map(pairs as [string, string][]).size === pairs.length, "has a name twice")
  .transform((pairs) => Object.fromEntries(pairs) as Record<string, string>)
  .default({});

const variablesSchema = z
  .object({
    DATABASE_URL: z
      .url({ protocol: /^postgres(ql)?$/, error: "must be like postgres://HOST/NAME" })
      .optional(),
    REDIS_URL: z.url({ protocol: /^rediss?$/, error: "must be like redis://HOST" }).optional(),
    MIZAN_WORKER_TOKEN: token.optional(),
    MIZAN_METRICS_TOKEN: token.optional(),
    MIZAN_DATA: z.string().default(join(homedir(), ".mizan")),
    MIZAN_PUBLIC_URL: z
      .url({ protocol: /^https?$/, abort: true })
      .refine((url) => new URL(url).pathname === "/", "must have no path")
      .transform((url) => new URL(url).origin)
      .optional(),
    // Two at least, so that background work can always leave one to learners.
    MIZAN_SLOTS: z.coerce
      .number()
      .int()
      .min(0)
      .max(256)
      .default(Math.min(Math.max(availableParallelism(), 2), 8)),
    MIZAN_PYTHON_ENVIRONMENTS: environments,
    MIZAN_SUBMISSIONS_PER_MINUTE: positive.default(30),
    MIZAN_QUOTA_MB: positive.default(500),
  })
  .refine(({ MIZAN_SLOTS, REDIS_URL }) => MIZAN_SLOTS > 0 || REDIS_URL !== undefined, {
    path: ["MIZAN_SLOTS"],
    error: "can be 0 only with REDIS_URL, where workers judge",
  });

export interface Settings {
  dataFolder: string;
  /** PostgreSQL, in place of SQLite in the data folder. */
  databaseUrl: string | undefined;
  /** Shares judging, live events and rate limits with other processes. */
  redisUrl: string | undefined;
  workerToken: string | undefined;
  metricsToken: string | undefined;
  /** The origin that browsers use, when the site is meant for more than this machine. */
  publicUrl: string | undefined;
  /** How many programs this process judges at once. */
  slots: number;
  /** The folder of each Python environment, by its name. */
  environments: Record<string, string>;
  submissionsPerMinute: number;
  /** For an account's submissions and saved code. */
  quotaMb: number;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== "");
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const cause = error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("; ");
    throw new Refusal("malformed", { key: "errors.setting", params: { cause } });
  }
  return {
    dataFolder: resolve(data.MIZAN_DATA),
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    workerToken: data.MIZAN_WORKER_TOKEN,
    metricsToken: data.MIZAN_METRICS_TOKEN,
    publicUrl: data.MIZAN_PUBLIC_URL,
    slots: data.MIZAN_SLOTS,
    environments: data.MIZAN_PYTHON_ENVIRONMENTS,
    submissionsPerMinute: data.MIZAN_SUBMISSIONS_PER_MINUTE,
    quotaMb: data.MIZAN_QUOTA_MB,
  };
}
