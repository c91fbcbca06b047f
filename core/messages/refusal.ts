import { formatMessage, type ProblemMessages } from "./format.ts";
import type { Message } from "./message.ts";

export type RefusalKind =
  | "malformed"
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "invalid"
  | "too_many"
  | "unavailable";

interface RefusalDetails {
  /** The catalogue for the reason's `problem.…` keys. */
  problemMessages?: ProblemMessages;
  retryAfterSeconds?: number;
  /** The path of what is at fault in the request, such as `problems.0.weight`. */
  field?: string;
}

/** A request that we decline, with a reason meant for whoever made it. Any other error is ours. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly kind: RefusalKind;
  readonly reason: Message;
  readonly details: RefusalDetails;

  constructor(kind: RefusalKind, reason: Message, details: RefusalDetails = {}) {
    super(formatMessage(reason, "en", details.problemMessages));
    this.kind = kind;
    this.reason = reason;
    this.details = details;
  }
}

/** By name, not by class: the site's bundle and the command line's each hold a copy of it. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}

export function tooHeavy(): Refusal {
  return new Refusal("too_large", { key: "errors.tooHeavy" });
}

/** Libraries walk a text by recursion, so thousands of nested quotations overflow the stack. */
export function refusingOverflow(error: unknown): unknown {
  return error instanceof RangeError && error.message.includes("call stack") ? tooHeavy() : error;
}
