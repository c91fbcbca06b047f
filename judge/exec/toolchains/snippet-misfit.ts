import type { ProgramError } from "#core/judging/grading.ts";
import { errorSchema } from "../sandbox/protocol.ts";
import { Uncompilable } from "../sandbox/session.ts";
import { HarnessFailure } from "./build-failure.ts";
import { diagnosticsIn } from "./compiler-log.ts";
import type { Layout } from "./toolchain.ts";

/** A program that compiles by itself, but not with these snippets. The error may quote them. */
export class SnippetMisfit extends Uncompilable {
  /** The one that the compiler pointed at, if it did. */
  readonly snippet?: string;

  constructor(failure: Uncompilable, layout: Layout, snippets: string[]) {
    const { error, row } = pointedAt(failure, layout);
    const snippet = snippets.find((code) => row && code.split("\n").includes(row));
    const quoted = snippet === undefined ? error : { text: "", ...error, trace: row?.trim() };
    super(quoted && errorSchema.parse(quoted), { key: "snippet.misfit" });
    this.snippet = snippet;
  }
}

function pointedAt(
  failure: Uncompilable,
  { files }: Layout,
): { error?: ProgramError; row?: string } {
  const [first] = failure instanceof HarnessFailure ? diagnosticsIn(failure.log) : [];
  if (!first) return { error: failure.error };
  const { text, file, line = 0 } = first.error;
  const row = files.find(({ name }) => name === file)?.text.split("\n")[line - 1];
  return { error: { text }, row };
}
