/** What `site.threads.run(NAME, …)` can call. A thread loads only the jobs that it is given. */
export const THREAD_JOBS = {
  renderMarkdown: () => import("../content/markdown.ts").then((file) => file.renderMarkdown),
  renderCommentMarkdown: () =>
    import("../content/comment-markdown.ts").then((file) => file.renderCommentMarkdown),
  renderTexts: () => import("../content/render-texts.ts").then((file) => file.renderTexts),
  changedFiles: () =>
    import("../authoring/versions/changed-files.ts").then((file) => file.changedFiles),
  comparePrograms: () =>
    import("../similarity/compare-programs.ts").then((file) => file.comparePrograms),
  writeWorkbook: () => import("../gradebook/write-workbook.ts").then((file) => file.writeWorkbook),
  readUpload: () => import("../authoring/read-upload.ts").then((file) => file.readUpload),
  exportFiles: () => import("../authoring/export-files.ts").then((file) => file.exportFiles),
  hashesIn: () => import("../platform/versions/hashes.ts").then((file) => file.hashesIn),
  mergeProblems: () => import("#core/problems/merge.ts").then((file) => file.mergeProblems),
  readLayout: () => import("../rosters/table.ts").then((file) => file.readLayout),
  readRoster: () => import("../rosters/read-roster.ts").then((file) => file.readRoster),
  readTestFile: () =>
    import("../authoring/test-files/read-test-file.ts").then((file) => file.readTestFile),
};

type Table = typeof THREAD_JOBS;

declare module "../platform/services/thread-pool.ts" {
  interface ThreadJobs extends Table {}
}
