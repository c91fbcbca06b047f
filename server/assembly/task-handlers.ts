import type { TaskType } from "#core/api/operations.ts";
import { advanceBatch, failBatch } from "../authoring/batches/run-batch.ts";
import { failCheck, runCheck } from "../authoring/draft/run-check.ts";
import { dropSearch, runSearch } from "../judging/find-counterexample.ts";
import { sendGrades } from "../lti/services/send-grades.ts";
import { syncRoster } from "../lti/services/sync-roster.ts";
import { deliverMail } from "../mail/deliver.ts";
import { matchKeptAnswers } from "../mistakes/match-kept-answers.ts";
import { runGrouping } from "../mistakes/run-grouping.ts";
import { advanceRejudge } from "../rejudging/advance.ts";
import { showSolves } from "../standings/show-solves.ts";
import { handInRound } from "../submissions/hand-in.ts";
import { failAnalysis, runAnalysis } from "../strength/run-analysis.ts";
import type { TaskHandler } from "../platform/tasks/task.ts";
import type { Site } from "../platform/site/site.ts";
import { MAIL_WRITERS } from "./mail-writers.ts";

export function taskHandlers(site: () => Site): Record<TaskType, TaskHandler> {
  return {
    search: {
      run: (id) => matchKeptAnswers(site(), id).then(() => runSearch(site(), id)),
      giveUp: dropSearch,
    },
    mistakes: { run: (id) => runGrouping(site(), id), takesNoSlot: true },
    handIn: { run: (id) => handInRound(site(), id), takesNoSlot: true, neverGivesUp: true },
    rejudge: { run: (id) => advanceRejudge(site(), id) },
    grades: { run: (id) => sendGrades(site(), id), atOnce: 4, neverGivesUp: true },
    roster: { run: (id) => syncRoster(site(), id), atOnce: 2, neverGivesUp: true },
    solves: { run: (slug) => showSolves(site(), slug), takesNoSlot: true },
    analysis: { run: (id) => runAnalysis(site(), id), giveUp: failAnalysis },
    check: { run: (id) => runCheck(site(), id), giveUp: failCheck, takesNoSlot: true },
    mail: { run: () => deliverMail(site(), MAIL_WRITERS), atOnce: 1, neverGivesUp: true },
    import: { run: (id) => advanceBatch(site(), id), giveUp: failBatch, takesNoSlot: true },
  };
}
