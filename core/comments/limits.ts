export const COMMENT_LIMITS = {
  text: 4000,
  /** Of lists and quotations. Thousands of levels would overflow the renderer's stack. */
  nesting: 50,
  /** Short rows of a wide table are filled up, so a short text can make a million cells. */
  cells: 10_000,
  /** In characters. A long link that is used again and again would make a megabyte. */
  html: 100_000,
  /** In one conversation. Staff have room to answer after a learner has used theirs. */
  learnersComments: 100,
  comments: 200,
  /** One learner's conversations that wait for an answer. */
  waiting: 10,
  inputKb: 64,
  savedReplies: 100,
};
