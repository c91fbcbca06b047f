import type { Definition } from "./definition.ts";
import type { Choices } from "./merging/clash.ts";
import type { Sides } from "./merging/regions.ts";
import {
  byField,
  byKey,
  byLine,
  byPlace,
  mapSides,
  mergeBy,
  whole,
  type Merge,
  type Rule,
} from "./merging/rules.ts";
import { isSame } from "./merging/same.ts";
import { SIGNATURE } from "./merging/signature.ts";
import {
  inFolderOrder,
  UNWRITTEN,
  type FiledSolution,
  type ProblemSource,
  type Task,
  type TestSource,
} from "./problem.ts";
import { inOrder, summaryOf } from "./test-list.ts";
import { toolOf, TOOLS, toolsFrom, type Tool, type ToolProgram, type Tools } from "./tools.ts";

const LABELS = byField({});
const TEXTS = byField(
  {
    hints: byPlace(byLine, { mayGrow: true }),
    parameters: LABELS,
    returns: whole,
    examples: LABELS,
    messages: LABELS,
  },
  byLine,
);

/** A language that is absent has empty texts, so two may begin it at once. */
const TRANSLATION: Rule = (sides, place) => {
  const texts = TEXTS(
    mapSides(sides, (side) => side ?? UNWRITTEN),
    place,
  );
  return isSame(texts, UNWRITTEN) ? undefined : texts;
};

/** The tasks of two kinds have no part in common. */
function taskRule(code: Rule): Rule {
  const parts = byField({
    signature: SIGNATURE,
    compare: byField({}),
    testFiles: byField({}, byField({}, code)),
  });
  return (sides, place) => {
    const { ours, theirs } = sides as Sides<Task>;
    return (ours.kind === theirs.kind ? parts : whole)(sides, place);
  };
}

/** A problem with none has no such part, so two may add their first at once. */
const GIVEN_FILES: Rule = (sides, place) => {
  const files = byField({}, byLine)(
    mapSides(sides, (side) => side ?? {}),
    place,
  );
  return isSame(files, {}) ? undefined : files;
};

const MANIFEST = byField({
  titles: LABELS,
  tags: byKey<string>(whole, () => ({ keyOf: String, nameOf: String })),
  limits: byField({}),
  rules: byField({}),
  signature: SIGNATURE,
});

/** An input may be megabytes, so a clash shows only how a test begins. */
const WHOLE_TEST: Rule = (sides, place) => {
  const summaries = mapSides(sides, (side) => side && summaryOf(side as TestSource));
  return whole(summaries, place) === summaries.ours ? sides.ours : sides.theirs;
};

const TESTS = byKey<TestSource>(
  (sides, place) => (sides.ours && sides.theirs ? byField({}) : WHOLE_TEST)(sides, place),
  (lists) => {
    // A test is known by its input, as a nameless test's name changes with its place. Only those
    // that share an input, as a sample and a hidden test may, are told apart by name.
    const inputOf = ({ input, files }: TestSource): string => files?.input.sha256 ?? input;
    const groups = lists.flatMap((tests) => [...Map.groupBy(tests, inputOf)]);
    const shared = new Set(groups.flatMap(([input, { length }]) => (length > 1 ? input : [])));
    return {
      keyOf: (test) => `${shared.has(inputOf(test)) ? test.name : ""} ${inputOf(test)}`,
      nameOf: ({ name }) => name,
    };
  },
);

function problemRule(code: Rule): Rule {
  const program: Rule = (sides, place) => {
    const { ours, theirs } = sides as Sides<{ language: string } | undefined>;
    return (ours?.language === theirs?.language ? byField({ source: code }) : whole)(sides, place);
  };
  const pathOf = ({ path }: FiledSolution): string => path;
  const tool: Rule = (sides, place) => {
    const programs = sides as Sides<ToolProgram | undefined>;
    const language = programs.ours?.language;
    if (language !== programs.theirs?.language) return whole(sides, place);
    const sources = mapSides(programs, (side) => side?.source);
    return { language, source: code(sources, place) };
  };
  const fields = byField({
    manifest: MANIFEST,
    content: byField({}, TRANSLATION),
    reference: program,
    validator: tool,
    generator: tool,
    checker: tool,
    solutions: byKey<FiledSolution>(program, () => ({ keyOf: pathOf, nameOf: pathOf })),
    starters: byField({}, code),
    files: byField({}, byLine),
    givenFiles: GIVEN_FILES,
    tests: TESTS,
    task: taskRule(code),
    unit: taskRule(code),
    console: taskRule(code),
  });
  return (sides, place) => {
    const merged = fields(mapSides(sides as Sides<Tools>, withToolPrograms), place);
    const programs = merged as Partial<Record<Tool, ToolProgram>>;
    return { ...programs, ...toolsFrom((name) => programs[name]) };
  };
}

/** A tool's text and its language make sense only together. */
function withToolPrograms(side: Tools): object {
  const programs = TOOLS.map((tool) => [tool, toolOf(side, tool)] as const);
  return { ...side, ...Object.fromEntries(programs), toolLanguages: undefined };
}

/** Both sides' changes to a common base: by field, by element and by line. */
export function mergeDefinitions(sides: Sides<Definition>, choices?: Choices): Merge<Definition> {
  const { merged, clashes } = mergeBy(problemRule(byLine), sides, choices);
  return { merged: { ...merged, solutions: inFolderOrder(merged.solutions) }, clashes };
}

/** `unattended` leaves each program whole, as nobody will read the result before it judges. */
export function mergeProblems(
  sides: Sides<ProblemSource>,
  { choices, unattended }: { choices?: Choices; unattended?: boolean } = {},
): Merge<ProblemSource> {
  const { merged, clashes } = mergeBy(
    problemRule(unattended ? whole : byLine),
    mapSides(sides, (side) => ({ ...side, slug: "", hash: undefined })),
    choices,
  );
  const solutions = inFolderOrder(merged.solutions);
  const tests = withOwnNames(inOrder(merged.tests));
  return { merged: { ...merged, slug: sides.ours.slug, solutions, tests }, clashes };
}

function withOwnNames(tests: TestSource[]): TestSource[] {
  const names = new Set<string>();
  return tests.map((test) => {
    let name = test.name;
    for (let copy = 2; names.has(name); copy++) name = `${test.name.slice(0, 58)}-${copy}`;
    names.add(name);
    return { ...test, name };
  });
}
