import { Refusal } from "#core/messages/refusal.ts";
import type { Submission } from "#prisma/generated/client.ts";
import type { Transaction } from "../platform/database/database.ts";
import { allowsLanguage } from "./access.ts";
import type { CallersRound } from "./rounds-on.ts";
import { hasSubmissionsLeft } from "./submission-limit.ts";

/** Why an exam doesn't take a submission. Only in the transaction that stores it is that final. */
export async function examObjection(
  db: Transaction,
  rounds: CallersRound[],
  { userId, problemSlug, language }: Pick<Submission, "userId" | "problemSlug" | "language">,
): Promise<Refusal | undefined> {
  for (const round of rounds) {
    const params = { round: round.title, limit: round.maxSubmissions };
    if (round.state === "unstarted") {
      return new Refusal("conflict", { key: "errors.startFirst", params });
    }
    if (round.state === "timeUp" && !rounds.some(({ state }) => state === "open")) {
      return new Refusal("conflict", { key: "errors.timeIsUp", params });
    }
    if (round.state !== "open" || !allowsLanguage(round, language)) continue;
    if (!(await hasSubmissionsLeft(db, round, round.window, { userId, problemSlug }))) {
      return new Refusal("conflict", { key: "errors.noSubmissionsLeft", params });
    }
  }
  return undefined;
}
