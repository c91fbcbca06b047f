import type { EditablePath } from "#core/api/course.ts";
import { requireRole } from "../../accounts/access.ts";
import type { Caller } from "../../platform/site/site.ts";
import { readPaths } from "./access.ts";

/** Those that the caller may edit. */
export async function listPaths(caller: Caller): Promise<EditablePath[]> {
  return readPaths(caller.site.db, requireRole(caller, "instructor"));
}
