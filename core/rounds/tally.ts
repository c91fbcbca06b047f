import type { JudgingStatus } from "../judging/verdict.ts";
import type { Effort } from "./learner-state.ts";

/** What was last read of one learner's work in a round. */
export interface Tallied {
  /** Names their own times, as they were then. */
  times: string;
  /** One for each of the round's problems. */
  efforts: Effort[];
  unjudged: { id: string; status: JudgingStatus }[];
}

/** Kept between looks at a round, so that only those whose work has changed are read again. */
export interface Tally {
  /** Names what all learners' efforts rest on. */
  basis: string;
  lookedAt: number;
  /** The latest submissions at that look. */
  recent: Set<string>;
  learners: Map<string, Tallied>;
}
