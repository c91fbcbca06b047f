/** Takes an erased person's name out of what problems have copied it to. */
import { STRENGTH_REPORT_FORMAT } from "#core/storage/formats.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { paced } from "../platform/process/slices.ts";
import { addTask, type Task } from "../platform/tasks/task.ts";
import { NO_NAME, type Names } from "./names-of.ts";

/** Before the audit record, which tells the problems that they worked on from a namesake's. */
export async function scrubHistories(db: Database, { userId, all }: Names): Promise<void> {
  const names = { in: [...all] };
  const touchedBy = async (actorId: string | { not: string }): Promise<Set<string | null>> => {
    const where = { actorId, actorName: names };
    const groups = await db.auditEntry.groupBy({ by: "problemSlug", where });
    return new Set(groups.map(({ problemSlug }) => problemSlug));
  };
  const namesakes = (await touchedBy({ not: userId })).difference(await touchedBy(userId));
  const isTheirs = (row: { problemSlug: string }): boolean => !namesakes.has(row.problemSlug);

  const rejudges = await db.rejudge.findMany({ where: { startedBy: names } });
  for await (const { id } of paced(rejudges.filter(isTheirs)))
    await db.rejudge.updateMany({ where: { id }, data: { startedBy: NO_NAME } });

  const drafts = await db.problemDraft.findMany({
    where: { editorName: names },
    omit: { document: true },
  });
  for await (const { problemSlug, updatedAt } of paced(drafts.filter(isTheirs))) {
    const where = { problemSlug, updatedAt };
    await db.problemDraft.updateMany({ where, data: { editorName: NO_NAME, updatedAt } });
  }

  const publications = await db.publication.findMany({
    where: { origin: { contains: "authorName" } },
  });
  for await (const { problemSlug, number, origin } of paced(publications.filter(isTheirs))) {
    const parsed = JSON.parse(origin) as { authorName?: string };
    if (!all.has(parsed.authorName ?? "")) continue;
    const data = { origin: JSON.stringify({ ...parsed, authorName: NO_NAME }) };
    await db.publication.updateMany({ where: { problemSlug, number }, data });
  }
}

/** Once their submissions are gone. One that is running has their name in memory, and begins again. */
export async function scrubAnalyses(tx: Transaction): Promise<Task[]> {
  const analyses = await tx.strengthAnalysis.findMany({
    where: { OR: [{ status: "running" }, { report: { contains: '"author"' } }] },
  });
  const tasks: Task[] = [];
  for await (const { id, status, report: text, updatedAt } of paced(analyses)) {
    const report = STRENGTH_REPORT_FORMAT.decode(text);
    for (const suspect of report.holes.flatMap(({ survivors }) => survivors)) {
      if (
        suspect.kind === "submission" &&
        !(await tx.submission.count({ where: { id: suspect.id } }))
      )
        suspect.author = NO_NAME;
    }
    const data = {
      report: STRENGTH_REPORT_FORMAT.encode(report),
      attempt: { increment: 1 },
      updatedAt,
    };
    await tx.strengthAnalysis.update({ where: { id }, data, select: { id: true } });
    if (status !== "running") continue;
    tasks.push(
      await addTask(tx, { type: "analysis", subject: id, priority: "background", owner: id }),
    );
  }
  return tasks;
}
