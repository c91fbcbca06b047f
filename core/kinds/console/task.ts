/** The problem kind whose programs talk with a person at a terminal. */
import type { Compared } from "../../judging/printed-answer.ts";
import type { Signature } from "../../problems/signature.ts";

export const CONSOLE_SIGNATURE: Signature = {
  name: "main",
  parameters: [{ name: "stdin", type: "string" }],
  returns: "string",
};

export interface ConsoleTask {
  kind: "console";
  compare: Compared;
}

declare module "../../problems/problem.ts" {
  interface Tasks {
    console: ConsoleTask;
  }
}
