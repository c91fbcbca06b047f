/** The parts of a definition that a request may leave out, and that then stay as they are. */
import type { Definition } from "./definition.ts";
import type { ProblemSource } from "./problem.ts";

type EditableExtras = Pick<Definition, "languages" | "starters" | "files">;

export function editableExtrasOf(problem: ProblemSource): EditableExtras {
  const { languages = [], starters, givenFiles: files = {} } = problem;
  return { languages, starters, files };
}

export function withEditableExtras(problem: ProblemSource, given: EditableExtras): ProblemSource {
  const { languages = problem.languages, starters = problem.starters } = given;
  const { files = problem.givenFiles } = given;
  return {
    ...problem,
    languages: languages?.length ? languages : undefined,
    starters,
    givenFiles: files && Object.keys(files).length > 0 ? files : undefined,
  };
}
