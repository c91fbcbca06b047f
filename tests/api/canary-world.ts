import { vi } from "vitest";
import { PYTHON } from "../exercism/exercises.ts";
import { zipped } from "../icpc/packages.ts";
import { sudokuWith } from "../site/attempts.ts";
import type { RunningSite } from "../site/running-site.ts";

export const IN_HIDDEN_TEST = "canary-in-a-hidden-test";
export const IN_SOURCE = "canary-in-a-source";
const slug = "text-length";
/** Its result holds a canary that its source doesn't. */
const EXAMINED = sudokuWith('throw new Error(["canary", "in", "a", "result"].join("-"));');

/** An instructor's problem, class and contest, with a canary in a hidden test and in a source. */
export async function plantCanaries(site: RunningSite) {
  const [owner, author, learner] = [
    await site.staff("instructor"),
    await site.learner(),
    await site.learner(),
  ];
  const problem = `/api/v1/problems/${slug}`;
  const signature = {
    name: "size",
    parameters: [{ name: "text", type: "string" }],
    returns: "int",
  };
  const newProblem = { slug, titles: { en: "Length" }, signature, language: "javascript" };
  await owner.ok("POST /api/v1/problems", newProblem);
  const saved = await owner.ok(`GET ${problem}/draft/definition`);
  saved.definition.reference.source = "const size = (text) => text.length;";
  saved.definition.content = { en: { statement: "How long?", hints: ["Count."] } };
  await owner.ok(`PUT ${problem}/draft/definition`, saved);
  await owner.ok(`POST ${problem}/draft/tests`, { visibility: "visible", input: { text: "ab" } });
  const hidden = { visibility: "hidden", name: IN_HIDDEN_TEST, input: { text: IN_HIDDEN_TEST } };
  await owner.ok(`POST ${problem}/draft/tests`, hidden);
  const { revision } = await owner.ok(`GET ${problem}/draft`);
  await owner.ok(`POST ${problem}/draft/publish`, { revision });

  const { id: classId } = await owner.ok("POST /api/v1/classes", { name: "Club" });
  const [{ joinCode }] = (await owner.ok("GET /api/v1/classes")).rows;
  for (const member of [author, learner])
    await member.ok("POST /api/v1/classes/join", { code: joinCode });
  const [startsAt, endsAt] = [-1, 1].map((hours) =>
    new Date(Date.now() + hours * 3_600_000).toISOString(),
  );
  const round = {
    kind: "contest",
    title: "Cup",
    timeZone: "UTC",
    startsAt,
    endsAt,
    problems: [{ slug }],
  };
  const { id: roundId } = await owner.ok(`POST /api/v1/classes/${classId}/rounds`, round);

  const later = { startsAt: "2999-01-01T08:00", endsAt: "2999-01-02T08:00" };
  const description = "canary-in-a-description";
  await owner.ok(`POST /api/v1/classes/${classId}/rounds`, { ...round, ...later, description });
  const path = { title: "Path", classId, problems: [slug] };
  const { id: pathId } = await owner.ok("POST /api/v1/paths", path);

  const attempt = {
    problem: slug,
    language: "javascript",
    source:
      "function size(text) { console.log(text); if (text.length > 20) throw new Error(text); return text.length; }",
  };
  const secret = await author.submit({
    ...attempt,
    source: `const size = (t) => t.length; // ${IN_SOURCE}`,
  });
  await owner.ok(`POST /api/v1/submissions/${secret.id}/comments`, { text: "canary-in-a-comment" });
  const asked = { ...attempt, source: IN_SOURCE, text: "canary-in-a-question" };
  const question = await author.ok("POST /api/v1/conversations", asked);
  const reply = await owner.ok("POST /api/v1/saved-replies", { text: "canary-in-a-saved-reply" });
  const own = await learner.submit(attempt);
  const mistakes = `/api/v1/rounds/${roundId}/mistakes`;
  await vi.waitUntil(async () => (await owner.ok(`GET ${mistakes}`)).pending === 0, 60_000);
  await owner.ok(`POST ${mistakes}/${own.id}/answer`, {
    name: "canary-in-a-name",
    text: "Long texts count too.",
    keep: true,
  });
  const [kept] = (await owner.ok(`GET ${problem}/kept-answers`)).rows;
  const rejudge = await owner.ok(`POST ${problem}/rejudges`, { full: true });
  const token = await owner.ok("POST /api/v1/tokens", { name: "Scripts" });
  const tests = await owner.ok(`GET ${problem}/draft/tests`);
  await owner.ok("POST /api/v1/imports?choose=true", await zipped(PYTHON, `${IN_SOURCE}/`));
  const [batch] = (await owner.ok("GET /api/v1/imports")).rows;

  const exam = { kind: "assignment", accessCode: "canary-in-a-code", hideResults: true };
  const { id: examId } = await owner.ok(`POST /api/v1/classes/${classId}/rounds`, {
    ...round,
    ...exam,
    timerMinutes: 600,
    problems: [{ slug: EXAMINED.problem }],
  });
  await learner.ok(`POST /api/v1/rounds/${examId}/start`, exam);
  const unreleased = await learner.submit(EXAMINED);
  const byHand = { score: 1, comment: "canary-in-an-unreleased-score" };
  await owner.ok(
    `PUT /api/v1/rounds/${examId}/overrides/${learner.user.id}/${EXAMINED.problem}`,
    byHand,
  );

  const platform = {
    ...{ name: "LMS", issuer: site.url, clientId: "1", deploymentIds: [] },
    ...{ authorizationUrl: site.url, tokenUrl: site.url, keysUrl: site.url },
  };
  const userId = author.user.id;
  const ids = { submissions: secret.id, classes: classId, rounds: roundId, rejudges: rejudge.id };
  return {
    owner,
    learner,
    ownSubmission: own,
    /** For `{id}`, of the learner's exam and their unreleased result in it. */
    examIds: { rounds: examId, submissions: unreleased.id },
    /** For `{id}`, by the word before it. */
    ids: {
      ...ids,
      imports: batch.id,
      paths: pathId,
      tokens: token.id,
      conversations: question.id,
      inbox: question.id,
      "saved-replies": reply.id,
      tests: tests.rows.at(-1).id,
      users: userId,
      editors: userId,
    },
    params: {
      slug,
      userId,
      number: 1,
      part: "javascript",
      mistakeId: own.id,
      answerId: kept.id,
      format: "csv",
      announcementId: "none",
      hash: "0".repeat(64),
      "...rest": "x",
    },
    query: `?language=javascript&revision=${revision}`,
    /** Fits every route that isn't in `bodies`, as routes ignore the fields that they don't know. */
    body: {
      ...{
        ...attempt,
        ...round,
        ...newProblem,
        ...saved,
        visibility: "hidden",
        input: { text: "new" },
      },
      ...{
        name: "Name",
        email: "new@example.org",
        role: "learner",
        alias: "",
        code: "none",
        text: "Hello",
        upTo: "none",
      },
      ...{
        password: "a password",
        currentPassword: "wrong",
        newPassword: "a password",
        token: "none",
      },
      ...{ editedAt: startsAt, markdown: "", isPublic: true, openSignUp: true },
      ...{ count: 1, seed: 1, current: 1, score: 1, comment: "Why", choices: {} },
    },
    bodies: {
      "PUT /api/v1/rounds/{id}/time-factors/{userId}": { factor: 1.5 },
      "POST /api/v1/problems": newProblem,
      "POST /api/v1/lti/platforms": platform,
      "PUT /api/v1/lti/platforms/{id}": platform,
      "POST /api/v1/classes/{id}/copy": { name: "Copy", shiftDays: 7 },
      "PUT /api/v1/sign-on": { name: "University", issuer: site.url, clientId: "1" },
      "POST /api/v1/paths": path,
      "PUT /api/v1/paths/{id}": path,
      "PUT /api/v1/paths/{id}/place": { before: null },
      "PUT /api/v1/rounds/{id}/extensions/{userId}": { days: 1 },
      "PUT /api/v1/problems/{slug}/my-work/{part}": { source: "", revision: 0 },
    },
  };
}
