import type { Message } from "#core/messages/message.ts";
import type { AuditEntry } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { giveWay, paced } from "../platform/process/slices.ts";
import { NO_NAME, type Names } from "./names-of.ts";

const ENTRIES_A_READ = 500;
const ERASED: Message = { key: "audit.erasedPerson" };

/** The parameters that name a person, each with the one that holds their id. */
const PEOPLE = { user: "userId", before: "userId", after: "userId", successor: "successorId" };

/** Takes the person out of the entries that follow `after`, and gives the last one's id. */
export async function scrubAudit(db: Transaction, names: Names, after = ""): Promise<string> {
  for (let last = after; ;) {
    const entries = await db.auditEntry.findMany({
      where: { id: { gt: last } },
      orderBy: { id: "asc" },
      take: ENTRIES_A_READ,
    });
    for await (const entry of paced(entries)) await scrub(db, entry, names);
    last = entries.at(-1)?.id ?? last;
    if (entries.length < ENTRIES_A_READ) return last;
    await giveWay();
  }
}

async function scrub(db: Transaction, entry: AuditEntry, { userId, all }: Names): Promise<void> {
  const message = JSON.parse(entry.message) as Message;
  const params = message.params ?? {};
  // Where an entry has no id, a namesake can't be told from them.
  const theirs = Object.entries(PEOPLE).filter(([name, idName]) => {
    const [value, id] = [params[name], params[idName]];
    return typeof value === "string" && (id === undefined ? all.has(value) : id === userId);
  });
  const isActor = entry.actorId === userId;
  if (theirs.length === 0 && !isActor) return;
  for (const [name, idName] of theirs)
    Object.assign(params, { [name]: ERASED, [idName]: undefined });
  await db.auditEntry.update({
    where: { id: entry.id },
    data: { message: JSON.stringify(message), ...(isActor && { actorId: "", actorName: NO_NAME }) },
  });
}
