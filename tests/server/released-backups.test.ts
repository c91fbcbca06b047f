import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { SYMPTOMS_FORMAT } from "#core/storage/formats.ts";
import { hashOf } from "#judge";
import { signIn } from "#server/accounts/sessions.ts";
import { getBatch } from "#server/authoring/batches/batches.ts";
import { getDraftState } from "#server/authoring/draft/draft-state.ts";
import { restore } from "#server/backup/restore.ts";
import { listDrafts } from "#server/learning/drafts.ts";
import { readBackup } from "#server/platform/database/backup-file.ts";
import { openDatabase } from "#server/platform/database/database.ts";
import { createAuth } from "#server/platform/site/auth.ts";
import { VersionStore } from "#server/platform/versions/version-store.ts";
import { exportOwnData } from "#server/privacy/export-own-data.ts";
import { findProblem } from "#server/problems/find-problem.ts";
import { getGradebook } from "#server/rounds/get-gradebook.ts";
import { getRound } from "#server/rounds/get-round.ts";
import { getSubmission } from "#server/submissions/get-submission.ts";
import { RIGHT_SUDOKU } from "../site/attempts.ts";
import { PASSWORD } from "../site/client.ts";
import { everyRow } from "./every-row.ts";
import { emptyLocation } from "./scratch-database.ts";
import { useOpenSite } from "./use-open-site.ts";

const FIXTURES = join(import.meta.dirname, "fixtures");
const open = useOpenSite();

async function rowCountsIn(file) {
  const counts = {};
  let table;
  for await (const entry of readBackup(file)) {
    if (Array.isArray(entry)) counts[table] = (counts[table] ?? 0) + 1;
    else table = entry.name;
  }
  return counts;
}

it.each(readdirSync(FIXTURES).filter((name) => name.endsWith(".backup")))(
  "opens %s whole",
  async (name) => {
    using location = await emptyLocation();
    await restore(location, join(FIXTURES, name));
    const rows = await everyRow(location);
    const counts = Object.entries(rows).map(([model, { length }]) => [model, length]);
    expect(Object.fromEntries(counts)).toMatchObject(await rowCountsIn(join(FIXTURES, name)));

    await using opened = new AsyncDisposableStack();
    const db = opened.adopt(await openDatabase(location), (each) => each.$disconnect());
    const auth = await createAuth(db, open.site.settings);
    const site = {
      ...open.site,
      db,
      auth,
      versions: new VersionStore(db, open.site.judge.files, open.site.threads),
    };
    const as = (name) => ({
      site,
      locale: "en",
      actor: rows.User.find((user) => user.name === name),
    });
    const [learner, instructor] = [as("learner"), as("instructor")];

    await signIn(learner, { email: learner.actor.email, password: PASSWORD });
    const own = rows.Submission.filter(({ userId }) => userId === learner.actor.id);
    const [first, second] = await Promise.all(own.map(({ id }) => getSubmission(learner, id)));
    expect([first.verdict, second.verdict]).toEqual(["wrong_answer", "accepted"]);
    expect(await listDrafts(learner, "valid-sudoku")).toMatchObject([{ source: "// \0" }]);
    expect((await getGradebook(instructor, rows.Class[0].id)).learners).toHaveLength(1);
    // These read the JSON that the other tables hold.
    for (const { id } of rows.Round) await getRound(learner, id);
    for (const { id } of rows.ImportBatch) await getBatch(instructor, id);
    for (const { problemSlug } of rows.ProblemDraft) await getDraftState(instructor, problemSlug);
    for (const { symptoms } of rows.KeptAnswer) SYMPTOMS_FORMAT.decode(symptoms);
    const ownData = await Array.fromAsync(await exportOwnData(learner));
    expect(ownData.join("")).toContain(first.id);
    for (const { hash } of rows.ProblemVersion) {
      expect(hashOf(await site.versions.get(hash))).toBe(hash);
    }
    const problem = await findProblem(learner, "valid-sudoku");
    expect((await site.judge.grade(problem, RIGHT_SUDOKU)).verdict).toBe("accepted");
  },
);
