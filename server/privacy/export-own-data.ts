import { stringifyJson } from "#core/values/json.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireNoClosedExam } from "../problems/closed-exam.ts";
import { OWN_DATA } from "./own-data.ts";

/** The text of one JSON object, with a list for each sort of data. It is made as it is read. */
export async function exportOwnData(caller: Caller): Promise<AsyncGenerator<string>> {
  const { id } = requireActor(caller);
  await requireNoClosedExam(caller);
  await caller.site.limits.spend("downloads", id);
  return jsonOf(caller, id);
}

async function* jsonOf(caller: Caller, userId: string): AsyncGenerator<string> {
  yield `{\n"exportedAt": "${new Date().toISOString()}"`;
  for (const [name, { read }] of Object.entries(OWN_DATA)) {
    yield `,\n"${name}": [`;
    let separator = "\n  ";
    for await (const row of read(caller, userId)) {
      yield separator + stringifyJson(row);
      separator = ",\n  ";
    }
    yield "\n]";
  }
  yield "\n}\n";
}
