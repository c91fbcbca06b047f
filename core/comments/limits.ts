export const COMMENT_LIMITS = {
  text: 4000,
  /** Of lists and quotations. Thousands of levels would overflow the renderer's stack. */
  nesting: 50,
  /** In one conversation. Staff have room to answer after a learner has used theirs. */
  learnersComments: 100,
  comments: 200,
  /** One learner's conversations that wait for an answer. */
  waiting: 10,
  inputKb: 64,
  savedReplies: 100,
};
