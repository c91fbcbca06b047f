import type { NewProblem } from "#core/api/authoring.ts";
import { kindOf } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { NO_EXTRAS } from "#core/problems/extras.ts";
import { manifestSchema } from "#core/problems/manifest.ts";
import type { ProblemVersion, Task } from "#core/problems/problem.ts";
import { hashOf } from "#judge";
import { requireRole } from "../accounts/access.ts";
import { recordChange } from "../audit/record.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkProgram } from "../problems/check-program.ts";
import { storeVersion } from "./problem-quota.ts";

/** Begins a problem that only its editors see until it is published. */
export async function createProblem(caller: Caller, given: NewProblem): Promise<{ slug: string }> {
  const { site } = caller;
  const actor = requireRole(caller, "instructor");
  const { slug, titles, language, isPublic } = given;
  checkProgram(caller, { language, source: "" });
  const task = firstTaskOf(given);
  const objection = site.judge.objectionOf(language, task);
  if (objection) throw new Refusal("invalid", objection, { field: "language" });
  // Left empty, it lets the tests' written answers stand.
  const source = kindOf(task).withoutReference ? "" : site.judge.starterCode(language, task);
  const outline: ProblemVersion = {
    ...NO_EXTRAS,
    slug,
    hash: "",
    manifest: manifestSchema.parse({ titles, difficulty: "easy", points: 10, exampleWeight: 0 }),
    task,
    content: {},
    tests: [],
    reference: { language, source },
    solutions: [],
  };
  outline.hash = hashOf(outline);
  await storeVersion(caller, outline);
  await site.db.$transaction(async (tx) => {
    if (await tx.problem.count({ where: { slug } })) {
      throw new Refusal(
        "conflict",
        { key: "errors.slugTaken", params: { slug } },
        { field: "slug" },
      );
    }
    const { hash: versionHash, manifest } = outline;
    await tx.problem.create({
      data: {
        slug,
        versionHash,
        points: manifest.points,
        ownerId: actor.id,
        isPublic,
        isPublished: false,
      },
    });
    await recordChange(tx, actor, { key: "audit.problemCreated" }, slug);
  });
  return { slug };
}

function firstTaskOf({ kind, signature }: NewProblem): Task {
  const { firstTask } = kindOf({ kind });
  if (firstTask && !signature) return firstTask;
  if (!firstTask && signature) return { kind: "function", signature, comparison: "exact" };
  throw new Refusal("invalid", { key: "errors.signatureForFunction" }, { field: "signature" });
}
