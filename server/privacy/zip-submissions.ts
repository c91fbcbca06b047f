import type { Readable } from "node:stream";
import { signInNameOf } from "#core/accounts/login.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { letterOf } from "#core/rounds/rules.ts";
import type { Try } from "#core/rounds/score.ts";
import { lastClose } from "#core/rounds/window.ts";
import { BYTE_ORDER_MARK, csvLine } from "#core/sheets/csv.ts";
import { fileNamer } from "#core/sheets/file-name.ts";
import { extensionOf, writeZip, type ZippedFile } from "#judge";
import { requireActor } from "../accounts/access.ts";
import { readMembers } from "../classes/read-members.ts";
import type { Database } from "../platform/database/database.ts";
import { paced, slicesOf } from "../platform/process/slices.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireRound, slugsOf, type StoredRound } from "../rounds/access.ts";
import { graderOf } from "../rounds/grade-work.ts";
import { inGroups, loadWork, type Work } from "../rounds/load-work.ts";

const SOURCES_A_READ = 50;
/** A zip's directory stays in memory until its end, at some 5 KB a file. */
const MAX_TRIES = 40_000;
const PLAIN_FILE = 0o100644;
const COLUMNS =
  "file name sign_in student_id section problem try received_at verdict counts submission";

type Member = Awaited<ReturnType<typeof readMembers>>[number];
type Entry = Try & { number: number; counts: boolean; member: Member; folder: string };

/** For the class's staff: a folder for each problem, and in it one for each learner. It is made as it is read. */
export async function zipSubmissions(
  caller: Caller,
  roundId: string,
  which: "all" | "counted",
): Promise<Readable> {
  const round = await requireRound(caller, roundId, "assistant");
  await caller.site.limits.spend("downloads", requireActor(caller).id);
  if (which === "all") await requireFewEnough(caller.site.db, round);
  return writeZip(filesOf(caller.site.db, round, which));
}

async function requireFewEnough(db: Database, round: StoredRound): Promise<void> {
  const extensions = await db.extension.findMany({ where: { roundId: round.id } });
  const count = await db.submission.count({
    where: {
      problemSlug: { in: slugsOf(round) },
      receivedAt: { gte: round.startsAt, lt: lastClose(round, extensions) },
      user: { memberships: { some: { classId: round.classId, role: "learner" } } },
    },
  });
  if (count <= MAX_TRIES) return;
  throw new Refusal("too_large", { key: "errors.tooManyToZip", params: { limit: MAX_TRIES } });
}

async function* filesOf(
  db: Database,
  round: StoredRound,
  which: "all" | "counted",
): AsyncGenerator<ZippedFile> {
  const members = await readMembers(db, { classId: round.classId, role: "learner" });
  const nameFor = fileNamer();
  const index = [BYTE_ORDER_MARK, csvLine(COLUMNS.split(" "))];
  for await (const group of inGroups(members, [round])) {
    const userIds = group.map(({ userId }) => userId);
    const entries = entriesOf(await loadWork(db, round, userIds), group, nameFor);
    const wanted = entries.filter(({ counts }) => counts || which === "all");
    for await (const some of slicesOf(wanted, SOURCES_A_READ)) {
      const where = { id: { in: some.map(({ id }) => id) } };
      const stored = new Map((await db.submission.findMany({ where })).map((one) => [one.id, one]));
      for await (const entry of paced(some)) {
        const submission = stored.get(entry.id);
        // Its author was erased meanwhile.
        if (!submission) continue;
        const name = `${entry.folder}/${stemOf(entry)}${extensionOf(submission.language)}`;
        index.push(indexLine(name, entry));
        yield textFile(name, submission.source);
      }
    }
  }
  yield textFile("index.csv", index.join(""));
}

function entriesOf(work: Work, members: Member[], nameFor: (text: string) => string): Entry[] {
  const gradeOf = graderOf(work);
  const triesBy = Map.groupBy(work.tries, ({ userId }) => userId);
  return members.flatMap((member) => {
    const { userId, user, studentId } = member;
    const own = nameFor(`${user.name} (${studentId ?? signInNameOf(user.email)})`);
    const counted = new Set(gradeOf(userId).cells.map(({ submissionId }) => submissionId));
    return slugsOf(work.round).flatMap((slug, position) => {
      const folder = `${letterOf(position)}-${slug}/${own}`;
      return (triesBy.get(userId) ?? [])
        .filter(({ problemSlug }) => problemSlug === slug)
        .map((one, at) => ({
          ...one,
          number: at + 1,
          counts: counted.has(one.id),
          member,
          folder,
        }));
    });
  });
}

function stemOf({ number, verdict }: Entry): string {
  return `${String(number).padStart(3, "0")}-${verdict ?? "unjudged"}`;
}

function indexLine(file: string, entry: Entry): string {
  const { id, problemSlug, number, receivedAt, verdict, counts } = entry;
  const { user, studentId, section } = entry.member;
  const who = [user.name, signInNameOf(user.email), studentId, section];
  const what = [problemSlug, number, receivedAt.toISOString(), verdict, Number(counts), id];
  return csvLine([file, ...who, ...what]);
}

function textFile(name: string, text: string): ZippedFile {
  const blob = new Blob([text]);
  return { name, bytes: blob.size, mode: PLAIN_FILE, open: () => blob.stream() };
}
