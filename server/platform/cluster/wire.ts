/** A job, and its outcome, as they pass through the queue. */
import { deserialize, serialize } from "node:v8";
import { z } from "zod";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import {
  isToolFailure,
  JOB_LENGTHS,
  type JobLength,
  jobSchema,
  type Job,
  type Longer,
  type ToolFailure,
} from "#judge";

/**
 * Begins the names of queues and channels. Raise the number when a release changes a job or a
 * notice, so that a process left running from an earlier one is neither heard nor given work.
 */
export const REDIS_PREFIX = "mizan-2";

/** Workers take jobs that are not short from a queue of their own, into other slots. */
export function longerQueueOf(queue: string): string {
  return `${queue}.longer`;
}

/** Ends a job on a worker, which keeps none waiting. Its node sends it again in its next turn. */
export class TurnOver extends Error {
  readonly needs: Longer;

  constructor(needs: Longer) {
    super("The job outlasted its turn");
    this.needs = needs;
  }
}

/** A job's fields that hold a problem. A stored version travels as its hash. */
const PROBLEM_FIELDS = ["problem", "formerProblem"];

const packedJobSchema = z.object({
  job: z.record(z.string(), z.unknown()),
  attachments: z.array(z.instanceof(Uint8Array)),
  /** Of its turn. Without one it runs to its end. */
  length: z.enum(JOB_LENGTHS).optional(),
});

export interface JobResult {
  result: unknown;
  attachments: Uint8Array[];
}

type Outcome =
  | JobResult
  | { needs: Longer }
  | { refusal: Pick<Refusal, "kind" | "reason" | "details"> }
  | { error: Error; fields?: Pick<ToolFailure, "name" | "reason" | "index"> };

export function withHashes(
  job: Job,
  isStored: (value: unknown) => value is ProblemVersion,
): object {
  const portable: Record<string, unknown> = { ...job };
  for (const field of PROBLEM_FIELDS) {
    if (isStored(portable[field])) portable[field] = portable[field].hash;
  }
  return portable;
}

export function packJob(job: object, attachments: Uint8Array[], length?: JobLength): string {
  return pack({ job, attachments, length });
}

/** Throws unless the text holds a job that this release knows. */
export async function unpackJob(
  text: string,
  versions: { get(hash: string): Promise<ProblemVersion> },
): Promise<{ job: Job; attachments: Uint8Array[]; length?: JobLength }> {
  const { job, ...rest } = packedJobSchema.parse(unpack(text));
  for (const field of PROBLEM_FIELDS) {
    if (typeof job[field] === "string") job[field] = await versions.get(job[field]);
  }
  return { job: jobSchema.parse(job), ...rest };
}

export async function packOutcome(work: () => Promise<JobResult>): Promise<string> {
  return pack(await work().catch(outcomeOfError));
}

/** Returns or throws as the job did on the worker. */
export function replayOutcome(text: string): JobResult {
  const outcome = unpack(text) as Outcome;
  if ("result" in outcome) return outcome;
  if ("needs" in outcome) throw new TurnOver(outcome.needs);
  if ("error" in outcome) throw Object.assign(outcome.error, outcome.fields);
  const { kind, reason, details } = outcome.refusal;
  throw new Refusal(kind, reason, details);
}

function outcomeOfError(error: unknown): Outcome {
  if (error instanceof TurnOver) return { needs: error.needs };
  if (isRefusal(error)) {
    return { refusal: { kind: error.kind, reason: error.reason, details: error.details } };
  }
  if (isToolFailure(error)) {
    return { error, fields: { name: error.name, reason: error.reason, index: error.index } };
  }
  return { error: error instanceof Error ? error : new Error(String(error)) };
}

/** Not JSON, which would lose `undefined` and big integers. */
function pack(value: unknown): string {
  return serialize(value).toString("base64");
}

function unpack(text: string): unknown {
  return deserialize(Buffer.from(text, "base64"));
}
