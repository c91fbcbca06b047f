/** Reading what an LMS's services answer. */
import { z } from "zod";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { asName } from "../accounts.ts";

const MAX_REASON_LENGTH = 200;

/** Where OAuth, Canvas and Moodle put it. */
const REASON = z.union([
  z.object({ error_description: z.string() }).transform((body) => body.error_description),
  z.object({ error: z.string() }).transform((body) => body.error),
  z.object({ errors: z.object({ message: z.string() }) }).transform((body) => body.errors.message),
  z.object({ reason: z.string() }).transform((body) => body.reason),
]);

/** A failure of the LMS's, which is kept and shown to the instructor. */
export function lmsFailure(key: string, params?: Message["params"]): Refusal {
  return new Refusal("unavailable", { key: `lms.${key}`, params });
}

/** The status of an answer that is no success, and the LMS's own words for it. */
export async function statusOf(response: Response): Promise<{ status: string; reason: string }> {
  const body: unknown = await response.json().catch(() => undefined);
  // Moodle gives most of its reasons only in the status line, and may quote our JSON after one.
  const reason = REASON.safeParse(body).data ?? response.statusText.replace(/\{.*/, "");
  return { status: String(response.status), reason: asName(reason, MAX_REASON_LENGTH) };
}

export async function readAnswer<Body>(response: Response, schema: z.ZodType<Body>): Promise<Body> {
  if (!response.ok) throw lmsFailure("answered", await statusOf(response));
  const { data, error } = schema.safeParse(await response.json().catch(() => undefined));
  if (!error) return data;
  throw lmsFailure("unreadable", { field: error.issues[0]?.path.join(".") || "JSON" });
}
