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

const SMTP_FORM =
  "must be like smtp://HOST:PORT or smtps://USER:PASSWORD@HOST, with any / ? # in a password percent-encoded";

/** An unencoded mark in a password would make a part of it the host, which messages name. */
const smtpUrl = z
  .url({ protocol: /^smtps?$/, hostname: /./, abort: true, error: SMTP_FORM })
  .refine((text) => {
    const { pathname, search, hash } = new URL(text);
    return pathname.length <= 1 && !search.includes("@") && hash === "";
  }, SMTP_FORM)
  .refine(
    (text) => !/[?&]logger=/i.test(text),
    "can't set logger, which would log the links in mail",
  );

const sender = z
  .string()
  .trim()
  .regex(
    /^(?:[^\s<>@,]+@[^\s<>@,]+|[^<>\p{Cc}]*<[^\s<>@,]+@[^\s<>@,]+>)$/u,
    "must be like mizan@example.edu or Mizan <mizan@example.edu>",
  );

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
    MIZAN_SMTP_URL: smtpUrl.optional(),
    MIZAN_MAIL_FROM: sender.optional(),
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
  })
  .refine(({ MIZAN_SMTP_URL, MIZAN_MAIL_FROM }) => !MIZAN_SMTP_URL || MIZAN_MAIL_FROM, {
    path: ["MIZAN_MAIL_FROM"],
    error: "is needed with MIZAN_SMTP_URL",
  });

export interface MailSettings {
  /** It may hold a password. */
  url: string;
  from: string;
  /** Where links lead: the public address, or else the one that the site listens on. */
  origin: string;
}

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
  /** Undefined if no mail is sent. */
  mail: MailSettings | undefined;
  /** How many programs this process judges at once. */
  slots: number;
  /** The folder of each Python environment, by its name. */
  environments: Record<string, string>;
  submissionsPerMinute: number;
  /** For an account's submissions and saved code. */
  quotaMb: number;
}

/** Whether cookies can be `Secure`. */
export function isHttps(publicUrl: string | undefined): boolean {
  return publicUrl?.startsWith("https:") ?? false;
}

export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).filter(([, value]) => value !== "");
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const cause = error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("; ");
    throw new Refusal("malformed", { key: "errors.setting", params: { cause } });
  }
  const { MIZAN_SMTP_URL: url, MIZAN_MAIL_FROM: from } = data;
  const origin = data.MIZAN_PUBLIC_URL ?? "http://localhost:3000";
  return {
    dataFolder: resolve(data.MIZAN_DATA),
    databaseUrl: data.DATABASE_URL,
    redisUrl: data.REDIS_URL,
    workerToken: data.MIZAN_WORKER_TOKEN,
    metricsToken: data.MIZAN_METRICS_TOKEN,
    publicUrl: data.MIZAN_PUBLIC_URL,
    mail: url && from ? { url, from, origin } : undefined,
    slots: data.MIZAN_SLOTS,
    environments: data.MIZAN_PYTHON_ENVIRONMENTS,
    submissionsPerMinute: data.MIZAN_SUBMISSIONS_PER_MINUTE,
    quotaMb: data.MIZAN_QUOTA_MB,
  };
}
