// Apart from the schemas, so that pages can use them without loading zod.
export const MISTAKE_LIMITS = {
  name: 80,
  /** Of one problem in one round. It bounds the runs of each submission, however many there are. */
  sharedInputs: 32,
  sharedInputCharacters: 10_000,
  /** On one problem. */
  keptAnswers: 50,
  groupsAPage: 10,
};
