import { Refusal } from "#core/messages/refusal.ts";
import { needsStart } from "#core/rounds/exam.ts";
import { isWithin } from "#core/rounds/window.ts";
import type { Submission } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { allowsLanguage } from "./access.ts";
import { ownWindow } from "./own-window.ts";
import type { Restrictions } from "./restrictions.ts";
import { hasSubmissionsLeft } from "./submission-limit.ts";

/** Why an exam doesn't take a submission. Only in the transaction that stores it is that final. */
export async function examObjection(
  db: Transaction,
  { exams, openRounds }: Restrictions,
  sent: Pick<Submission, "userId" | "problemSlug" | "language" | "receivedAt">,
): Promise<Refusal | undefined> {
  const { userId, problemSlug, language, receivedAt } = sent;
  for (const exam of exams) {
    const params = { round: exam.title, limit: exam.maxSubmissions };
    if (needsStart(exam) && !exam.sittings[0]?.startedAt) {
      return new Refusal("conflict", { key: "errors.startFirst", params });
    }
    if (!isWithin(ownWindow(exam), receivedAt)) {
      if (openRounds === 0) return new Refusal("conflict", { key: "errors.timeIsUp", params });
    } else if (allowsLanguage(exam, language)) {
      if (await hasSubmissionsLeft(db, exam, { userId, problemSlug })) continue;
      return new Refusal("conflict", { key: "errors.noSubmissionsLeft", params });
    }
  }
  return undefined;
}
