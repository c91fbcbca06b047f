/** A test platform's token, roster and grade services, with Moodle's and Canvas's quirks. */
import { createLocalJWKSet, jwtVerify, type JSONWebKeySet } from "jose";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const AGS = "https://purl.imsglobal.org/spec/lti-ags/scope";
const ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly";
const MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";
export const GRADE_SCOPES = [`${AGS}/lineitem.readonly`, `${AGS}/score`];

type Service = "token" | "roster" | "lineitems" | "scores";
export interface Answer {
  status?: number;
  statusText?: string;
  headers?: Record<string, string>;
  body?: unknown;
}
interface Member {
  id: string;
  role?: string;
  name?: string;
  email?: string;
  suspended?: boolean;
}
interface Call {
  service: Service;
  url: URL;
  body: string;
}
interface Options {
  style: "moodle" | "canvas";
  clientId: string;
  toolKeys: () => Promise<JSONWebKeySet>;
}

export async function startServices({ style, clientId, toolKeys }: Options) {
  const server = createServer((request, response) => {
    void answer(request).then((given) => {
      if (given === "drop") return response.destroy();
      const { status = 200, statusText, headers, body } = given;
      return response.writeHead(status, statusText, headers).end(JSON.stringify(body));
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const isMoodle = style === "moodle";
  const query = isMoodle ? "?type_id=1" : "";
  const usedAssertions = new Set<unknown>();
  const columns = new Map<string, { resourceId: string; scores: Map<string, Score> }>();
  type Score = { percent: number | null; at: number; attempts: number };
  let underWay = 0;

  const lms = {
    origin,
    tokenUrl: `${origin}/token`,
    rosterUrl: (course: string) => `${origin}/roster/${course}`,
    lineItemsUrl: (course: string) => `${origin}/lineitems/${course}${query}`,
    members: [] as Member[],
    isConcluded: false,
    /** Each one's scope. Clear it to make the platform forget them. */
    tokens: new Map<string, string>(),
    calls: [] as Call[],
    mostAtOnce: 0,
    /** Answers in a service's place. It may hang, or do the work and `drop` the connection. */
    interfere: undefined as
      ((call: Call, usual: () => Promise<Answer>) => Promise<Answer | "drop"> | Answer) | undefined,
    addColumn(resourceId: string) {
      const url = `${origin}/lineitem/${columns.size + 1}${query}`;
      const scores = new Map<string, Score>();
      columns.set(url, { resourceId, scores });
      return { url, scores, gradeOf: (id: string) => scores.get(id)?.percent };
    },
    callsTo: (service: Service) => lms.calls.filter((call) => call.service === service),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };

  async function answer(request: IncomingMessage): Promise<Answer | "drop"> {
    const url = new URL(request.url, origin);
    const first = url.pathname.split("/")[1];
    const service = (first === "lineitem" ? "scores" : first) as Service;
    const call = { service, url, body: await text(request) };
    lms.calls.push(call);
    lms.mostAtOnce = Math.max(lms.mostAtOnce, ++underWay);
    const usual = () => serve(call, request);
    return Promise.resolve(lms.interfere?.(call, usual) ?? usual()).finally(() => underWay--);
  }

  async function serve(
    { service, url, body }: Call,
    { headers }: IncomingMessage,
  ): Promise<Answer> {
    if (!isMoodle && !/Mizan/.test(headers["user-agent"] ?? "")) return { status: 403 };
    if (service === "token") return grant(new URLSearchParams(body));
    const needed = { roster: ROSTER, lineitems: GRADE_SCOPES[0], scores: GRADE_SCOPES[1] }[service];
    const scope = lms.tokens.get(headers.authorization?.replace("Bearer ", ""));
    if (!scope?.split(" ").includes(needed)) return { status: 401 };
    if (service === "roster") return listMembers(url);
    if (service === "lineitems") {
      const items = [...columns].map(([id, { resourceId }]) => ({ id, resourceId }));
      return {
        body: items.filter((one) => one.resourceId === url.searchParams.get("resource_id")),
      };
    }
    if (headers["content-type"] !== "application/vnd.ims.lis.v1.score+json") return { status: 400 };
    return takeScore(url, JSON.parse(body));
  }

  async function grant(form: URLSearchParams): Promise<Answer> {
    const claims = { issuer: clientId, subject: clientId, audience: lms.tokenUrl };
    const keys = createLocalJWKSet(await toolKeys());
    const verified = await jwtVerify(form.get("client_assertion"), keys, claims).catch(() => null);
    const id = verified?.payload.jti;
    if (!id || usedAssertions.has(id) || form.get("grant_type") !== "client_credentials") {
      return { status: 400, body: { error: "invalid_client" } };
    }
    usedAssertions.add(id);
    const token = randomUUID();
    lms.tokens.set(token, form.get("scope"));
    return { body: { access_token: token, token_type: "Bearer", expires_in: 3600 } };
  }

  function listMembers(url: URL): Answer {
    const from = Number(url.searchParams.get("from"));
    const size = isMoodle ? Number(url.searchParams.get("limit") ?? Infinity) : 50;
    const listed = lms.members.filter(({ suspended }) => !(isMoodle && suspended));
    const members = listed.slice(from, from + size).map(({ id, role = "Learner", ...member }) => ({
      user_id: id,
      status: member.suspended ? "Inactive" : "Active",
      roles: role
        .split(" ")
        .map((one) => (isMoodle || one.includes("#") ? one : `${MEMBERSHIP}#${one}`)),
      name: member.name,
      email: member.email,
    }));
    const links = isMoodle ? [] : [`<${url.href}>; rel="current"`];
    if (from + size < listed.length) {
      links.push(`<${origin}${url.pathname}?limit=${size}&from=${from + size}>; rel="next"`);
    }
    const context = { id: url.pathname.split("/")[2] };
    return { headers: { link: links.join(",") }, body: { context, members } };
  }

  function takeScore(url: URL, score): Answer {
    const column = columns.get(`${origin}${url.pathname.replace(/\/scores$/, "")}${url.search}`);
    if (!column || !url.pathname.endsWith("/scores")) return { status: 404 };
    const canvas = (status: number, message: string) => ({ status, body: { errors: { message } } });
    const member = lms.members.find(({ id }) => id === score.userId);
    if (!member || member.suspended || (member.role ?? "Learner") !== "Learner") {
      return isMoodle ? { status: 400, statusText: "Not gradable" } : canvas(422, "Not a student");
    }
    if (lms.isConcluded && !isMoodle) return canvas(422, "The course is over");

    const last = column.scores.get(score.userId);
    const at = Date.parse(score.timestamp);
    if (last && isMoodle && Math.floor(at / 1000) <= Math.floor(last.at / 1000)) {
      return { status: 409, statusText: "Not after the stored score" };
    }
    if (last && at < last.at) return canvas(400, "Older than the stored score");
    const isGraded = score.gradingProgress === "FullyGraded" && "scoreGiven" in score;
    const isAttempt =
      score["https://canvas.instructure.com/lti/submission"]?.new_submission ?? true;
    column.scores.set(score.userId, {
      percent: isGraded ? (100 * score.scoreGiven) / score.scoreMaximum : null,
      at,
      attempts: (last?.attempts ?? 0) + Number(isAttempt || !last),
    });
    return {};
  }

  return lms;
}
