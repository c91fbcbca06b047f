import type { ProgramError } from "#core/judging/grading.ts";
import type { BoxedProgram } from "../processes/executable.ts";
import { errorSchema } from "../sandbox/protocol.ts";
import { Uncompilable } from "../sandbox/session.ts";
import { HarnessFailure } from "./build-failure.ts";
import { diagnosticsIn } from "./compiler-log.ts";
import type { Layout, WithSnippets } from "./toolchain.ts";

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

/** An error that the program has by itself comes first, as it can quote no snippet. */
export async function compileWithSnippets(
  withSnippets: WithSnippets,
  compile: (layout: Layout) => Promise<BoxedProgram>,
  layout: Layout,
  snippets: string[],
): Promise<BoxedProgram> {
  const joined = { ...withSnippets(layout, snippets), isWrapped: true };
  try {
    return await compile(joined);
  } catch (error) {
    const isTold =
      error instanceof HarnessFailure || (error instanceof Uncompilable && error.error);
    if (!isTold) throw error;
    await using _alone = await compile({ ...withSnippets(layout, []), isWrapped: true }).catch(
      (own: unknown) => Promise.reject(placedAtEnd(own as Error, layout.entry.text)),
    );
    throw new SnippetMisfit(error, joined, snippets);
  }
}

/** A brace that was left open is missed only after the learner's last line. */
function placedAtEnd(failure: Error, source: string): Error {
  if (!(failure instanceof HarnessFailure) || !failure.error || failure.error.line) return failure;
  return new Uncompilable({ text: failure.error.text, line: source.trimEnd().split("\n").length });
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
