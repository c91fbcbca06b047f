import type { Caller } from "../platform/site/site.ts";
import { findReadable } from "./get-submission.ts";

/** For staff who read another's submission. Undefined for one's own. */
export async function getAuthorName(caller: Caller, id: string): Promise<string | undefined> {
  const { userId } = (await findReadable(caller, id)).submission;
  if (userId === caller.actor?.id) return undefined;
  return (await caller.site.db.user.findUnique({ where: { id: userId } }))?.name;
}
