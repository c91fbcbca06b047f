import { z } from "zod";

const queueStateSchema = z.object({
  submissions: z.int().describe("Waiting"),
  rejudges: z.int().describe("Waiting"),
  judging: z.int(),
  failed: z.int(),
  longestWaitSeconds: z.number(),
  usualSeconds: z.number().nullable().describe("Median time to a verdict, of the last 100"),
});
export type QueueState = z.infer<typeof queueStateSchema>;

const taskKeySchema = z.object({
  type: z.enum([
    "search",
    "rejudge",
    "solves",
    "handIn",
    "grades",
    "roster",
    "analysis",
    "mistakes",
    "check",
    "import",
    "mail",
  ]),
  subject: z.string().max(64).describe("The id of what it works on"),
});
export type TaskKey = z.infer<typeof taskKeySchema>;
export type TaskType = TaskKey["type"];

export const retrySchema = z.object({
  submission: z.string().max(64).optional(),
  task: taskKeySchema.optional().describe("In place of any judging"),
});
export type Retry = z.infer<typeof retrySchema>;

export const operationsSchema = z.object({
  queue: queueStateSchema,
  workers: z.array(z.object({ name: z.string(), slots: z.int(), languages: z.array(z.string()) })),
  failures: z
    .array(
      z.object({
        submission: z.string(),
        problem: z.string(),
        author: z.string(),
        receivedAt: z.iso.datetime(),
      }),
    )
    .describe("The newest 50"),
  failedTasks: z.array(taskKeySchema.extend({ error: z.string() })).describe("The newest 50"),
});
export type Operations = z.infer<typeof operationsSchema>;
