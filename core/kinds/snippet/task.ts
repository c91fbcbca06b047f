/** The problem kind whose tests are a few lines of code, run after the learner's. */
import { MAX_TYPED_CHARACTERS } from "../../judging/transcript.ts";
import { optionalText, type Signature } from "../../problems/signature.ts";

const MAX_SNIPPET_CHARACTERS = 20_000;

/** The API gives a test of this kind as `{"code": "…", "stdin": "…"}` in, and a string out. */
export const SNIPPET_SIGNATURE: Signature = {
  name: "main",
  parameters: [
    { name: "code", type: "string", maxLength: MAX_SNIPPET_CHARACTERS },
    optionalText("stdin", MAX_TYPED_CHARACTERS),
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
