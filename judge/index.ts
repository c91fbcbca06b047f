export { FolderStore, temporaryFileStore, typedFile, type FileStore } from "./files/file-store.ts";
export {
  PackageCheck,
  type CheckOptions,
  type SubmissionCheck,
} from "./verification/check-package.ts";
export {
  currentTurn,
  inTurn,
  JOB_LENGTHS,
  Turn,
  type JobLength,
  type Longer,
} from "./exec/sandbox/turn.ts";
export { environmentLacking, environmentsOn, type EnvironmentReport } from "./environments.ts";
export { needsOf, type JobNeeds } from "./job-needs.ts";
export { jobMethods } from "./job-methods.ts";
export { jobSchema, type Job, type JobProgress, type Perform } from "./jobs.ts";
export type { GradeOptions, Judge, JudgeOptions, LanguageReport, ReadProblem } from "./judge.ts";
export { LANGUAGES as KNOWN_LANGUAGES, languageOfFile } from "./languages/languages.ts";
export { checkProblem, type SolutionCheck } from "./verification/check-problem.ts";
export { hashOf } from "./hash.ts";
export { isToolFailure, type ToolFailure } from "./grading/tool-failure.ts";
export { bundledProblemFolders, readProblemFolder } from "./formats/mizan/read.ts";
export type { Collection, LeftOut } from "./formats/collection.ts";
export { onlyProblemOf, readProblem, readProblems, type ReadProblems } from "./formats/read.ts";
export { readProgramFile } from "./formats/mizan/solutions.ts";
export { packagePath } from "./root.ts";
export { objectionToTracing } from "./tracing/trace.ts";
export { startJudge } from "./service.ts";
export { StrengthAnalysis } from "./strength/analysis.ts";
export { exportEntries } from "./formats/export.ts";
export { definitionFiles, extensionOf, problemFiles } from "./formats/mizan/write.ts";
export { modeOf, zipOf, type Entries } from "./files/write-zip.ts";
export { listZip, writeZip, type ZippedFile } from "./files/zip.ts";
