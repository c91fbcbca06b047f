import type { RootContent } from "mdast";
import { MAX_HINTS, UNWRITTEN, type Content } from "#core/problems/problem.ts";
import { mistakeIn } from "../../files/text-files.ts";
import type { Folder } from "./folder.ts";
import { blocksOf, toMarkdown } from "./markdown.ts";

const MAX_TEXT_KB = 64;

/** The statement and the hints, from `.docs`. */
export async function readDocuments(exercise: Folder, blurb: string): Promise<Content> {
  const read = async (name: string): Promise<RootContent[]> =>
    blocksOf((await exercise.optional(`.docs/${name}.md`, MAX_TEXT_KB)) ?? "");
  const withAppendix = async (name: string): Promise<RootContent[]> => [
    ...(await read(name)),
    ...(await read(`${name}.append`)),
  ];
  const introduction = await withAppendix("introduction");
  const instructions = await withAppendix("instructions");
  // The blurb says in a line what an introduction takes long to come to.
  const lead = blocksOf(blurb);
  const blocks =
    introduction.length > 0
      ? [...lead, ...titled("Introduction", introduction), ...titled("Instructions", instructions)]
      : instructions;
  const statement = toMarkdown(blocks.length > 0 ? blocks : lead);
  if (!statement) throw mistakeIn(exercise.path, { key: "imports.noInstructions" });
  return { ...UNWRITTEN, statement, hints: sectionsOf(await read("hints")).map(toMarkdown) };
}

function titled(value: string, blocks: RootContent[]): RootContent[] {
  if (blocks.length === 0) return [];
  return [{ type: "heading", depth: 1, children: [{ type: "text", value }] }, ...blocks];
}

/** A hint for each task, so that a learner who opens one doesn't see them all. */
function sectionsOf(blocks: RootContent[]): RootContent[][] {
  const sections: RootContent[][] = [];
  for (const block of blocks) {
    const last = sections.at(-1);
    const begins = block.type === "heading" && block.depth <= 2 && sections.length < MAX_HINTS;
    if (last && !begins) last.push(block);
    else sections.push([block]);
  }
  return sections.filter((section) => section.some(({ type }) => type !== "heading"));
}
