import { Refusal } from "#core/messages/refusal.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import type { ClosedExam } from "#core/rounds/exam.ts";
import { closedExamOf } from "../platform/database/statements/exams.ts";
import { publicVersion } from "../platform/database/statements/problems.ts";
import type { Caller } from "../platform/site/site.ts";
import { visibleTo } from "./access.ts";
import { closedByExam } from "./closed-exam.ts";

/** The current version, hidden tests and all. Every use case reaches a problem through here. */
export async function findProblem(caller: Caller, slug: string): Promise<ProblemVersion> {
  return (await findProblemInExam(caller, slug)).problem;
}

/** With the closed-book exam that the caller is sitting. It refuses every problem but its own. */
export async function findProblemInExam(
  { site, actor }: Caller,
  slug: string,
): Promise<{ problem: ProblemVersion; exam: ClosedExam | undefined }> {
  const known = await publicVersion(site.db, slug, actor?.id);
  const exam = actor && known?.hasSat !== false ? await closedExamOf(site.db, actor.id) : undefined;
  if (exam && !exam.slugs.includes(slug)) throw closedByExam(exam);
  const problem =
    known ?? (await site.db.problem.findFirst({ where: { slug, ...visibleTo(actor) } }));
  if (!problem) throw new Refusal("not_found", { key: "errors.noSuchProblem", params: { slug } });
  return { problem: await site.versions.get(problem.versionHash), exam };
}
