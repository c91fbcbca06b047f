/** A person at a terminal. Nothing waits for them: the program is run again for each line. */
import type { Message } from "../messages/message.ts";
import type { ProgramError } from "./grading.ts";
import type { Transcript } from "./transcript.ts";
import type { Verdict } from "./verdict.ts";

export interface TerminalInput {
  /** All that they have typed so far. */
  stdin: string;
  /** They will type no more. */
  inputEnded: boolean;
  /** The same throughout, so that the program draws the same numbers each time. */
  seed: number;
}

export interface TerminalOutput {
  transcript: Transcript;
  /** The transcript's start was left out. */
  isCut: boolean;
  awaitsInput: boolean;
  /** The start of its standard error. */
  output: string;
  /** Only for a program that failed. Nothing is compared. */
  verdict?: Verdict;
  message?: Message;
  error?: ProgramError;
}
