import type { Message } from "#core/messages/message.ts";
import { isRefusal } from "#core/messages/refusal.ts";
import type { Site } from "../../platform/site/site.ts";
import { statusOf } from "./answers.ts";
import { callService, serviceUrl, type Course } from "./call-service.ts";
import { SCORE_SCOPE } from "./scopes.ts";

export interface Score {
  subject: string;
  /** Null takes a grade back. */
  percent: number | null;
  timestamp: Date;
}

export interface ScoreFailure {
  /**
   * `down` would befall anyone's score, and `gone` is the column. The other two are about this
   * score, which another try may get through, or will not.
   */
  kind: "down" | "gone" | "forNow" | "refused";
  reason: Message;
}

/** Canvas throttles with 403. */
const DOWN = [401, 403, 408, 429, 502, 503, 504];

/** Gives nothing if the LMS accepted it. */
export async function postScore(
  site: Site,
  course: Course,
  lineItem: string,
  score: Score,
): Promise<ScoreFailure | undefined> {
  try {
    const url = serviceUrl(lineItem);
    // Before the query, which Moodle's has.
    url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
    const response = await callService(site, course, url, {
      scope: SCORE_SCOPE,
      headers: { "content-type": "application/vnd.ims.lis.v1.score+json" },
      body: JSON.stringify(bodyOf(score)),
    });
    if (response.ok) return undefined;
    const kind = kindOf(response.status);
    const key = { down: "answered", forNow: "answered", gone: "noColumn", refused: "refused" }[
      kind
    ];
    return { kind, reason: { key: `lms.${key}`, params: await statusOf(response) } };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { kind: "down", reason: error.reason };
  }
}

/** Never `Pending` while a submission is judged, as Moodle would erase the grade that it has. */
function bodyOf({ subject, percent, timestamp }: Score): object {
  return {
    userId: subject,
    timestamp: timestamp.toISOString(),
    ...(percent === null
      ? { activityProgress: "Initialized", gradingProgress: "NotReady" }
      : {
          activityProgress: "Completed",
          gradingProgress: "FullyGraded",
          scoreGiven: percent,
          scoreMaximum: 100,
        }),
    // Or Canvas would count each score as an attempt, and a rejudge's as a late one.
    "https://canvas.instructure.com/lti/submission": { new_submission: false },
  };
}

function kindOf(status: number): ScoreFailure["kind"] {
  if (status < 400 || DOWN.includes(status)) return "down";
  if (status === 404 || status === 410) return "gone";
  return status === 409 || status >= 500 ? "forNow" : "refused";
}
