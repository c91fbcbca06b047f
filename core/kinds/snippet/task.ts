/** The problem kind whose tests are a few lines of code, run after the learner's. */
import type { Signature } from "../../problems/signature.ts";

/** The API gives a test of this kind as `{"code": "…", "stdin": "…"}` in, and a string out. */
export const SNIPPET_SIGNATURE: Signature = {
  name: "main",
  parameters: [
    { name: "code", type: "string" },
    { name: "stdin", type: "string" },
  ],
  returns: "string",
};

/** The problem's one language is its reference's. */
export interface SnippetTask {
  kind: "snippet";
}

declare module "../../problems/problem.ts" {
  interface Tasks {
    snippet: SnippetTask;
  }
}
