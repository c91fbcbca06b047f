import { Refusal } from "#core/messages/refusal.ts";
import {
  currentTurn,
  environmentLacking,
  jobMethods,
  needsOf,
  type Job,
  type JobProgress,
  type Judge,
  type Perform,
} from "#judge";
import type { VersionStore } from "../versions/version-store.ts";
import { attach, takeIn } from "./attachments.ts";
import type { ClusterScheduler } from "./cluster-scheduler.ts";
import type { JobQueues } from "./job-queues.ts";
import type { Members } from "./members.ts";
import { packJob, replayOutcome, TurnOver, withHashes } from "./wire.ts";

interface Parts {
  /** For what runs no program. */
  local: Judge;
  queues: JobQueues;
  members: Members;
  scheduler: ClusterScheduler;
  versions: VersionStore;
}

/** A judge that has the workers run every program, so that use cases need not know of them. */
export function remoteJudge({ local, queues, members, scheduler, versions }: Parts): Judge {
  async function send(job: Job, onProgress?: (progress: JobProgress) => void): Promise<unknown> {
    const lacking = environmentLacking(members.languages.environments, job.problem.manifest);
    // With no worker at all, it is an outage, and the job waits.
    if (lacking && members.workers.length > 0) throw new Refusal("invalid", lacking);
    const priority = scheduler.currentRank;
    const portable = withHashes(job, (value) => versions.isStored(value));
    const files = await attach(local.files, await versions.unkeptFilesOf(portable));
    const turn = currentTurn();
    const queued = {
      name: job.type,
      priority,
      needs: needsOf(job),
      signal: turn?.signal,
      onProgress,
    };
    for (;;) {
      try {
        const data = packJob(portable, files, turn?.length);
        const outcome = await queues.send({ ...queued, data, isLonger: turn?.isShort === false });
        const { result, attachments } = replayOutcome(outcome);
        await takeIn(local.files, attachments);
        return result;
      } catch (error) {
        if (!turn || !(error instanceof TurnOver)) throw error;
        await (error.needs === "long" ? turn.outgrow() : turn.makeWay());
      }
    }
  }
  const perform = send as Perform;

  return {
    ...jobMethods(perform),
    perform,
    get languages() {
      return members.languages.for("any");
    },
    absentLanguages: [],
    get environments() {
      return members.languages.environments;
    },
    languagesFor: (support) => members.languages.for(support),
    starterCode: (...args) => local.starterCode(...args),
    objectionOf: (...args) => local.objectionOf(...args),
    files: local.files,
    [Symbol.asyncDispose]: () => Promise.resolve(),
  };
}
