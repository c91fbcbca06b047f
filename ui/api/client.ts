import type { ProblemDocument } from "#core/api/common.ts";
import { parseJson, stringifyJson } from "#core/values/json.ts";
import { randomId } from "../browser/random-id.ts";
import type { PathTo, ReplyTo, Route } from "./routes.ts";

/** The site answered, and said no. Any other error means that it could not be reached. */
export class ApiError extends Error {
  readonly problem: ProblemDocument;

  constructor(problem: ProblemDocument) {
    super(problem.detail);
    this.problem = problem;
  }

  get isSignedOut(): boolean {
    return this.problem.code === "signInFirst";
  }
}

type Options = Pick<RequestInit, "signal" | "keepalive">;

/** The keys of requests that got no reply. Trying one again under its key makes nothing twice. */
const unanswered = new Map<string, string>();

export async function api<Asked extends Route>(
  route: Asked,
  body?: unknown,
  options?: Options,
): Promise<ReplyTo<Asked>> {
  const request = `${route} ${body instanceof Blob ? "" : stringifyJson(body)}`;
  const key = unanswered.get(request) ?? randomId();
  unanswered.delete(request);
  try {
    const text = await (await send(route, body, options, { "idempotency-key": key })).text();
    return (text === "" ? undefined : parseJson(text)) as ReplyTo<Asked>;
  } catch (failure) {
    const wasRefused = failure instanceof ApiError && failure.problem.status < 500;
    if (route.startsWith("POST") && !wasRefused) unanswered.set(request, key);
    throw failure;
  }
}

/** For a component that is given its path, and knows only what it should find there. */
export function read<Reply>(path: PathTo<Reply>): Promise<Reply> {
  return api(`GET ${path as string}` as Route) as Promise<Reply>;
}

/** A download that may be refused, which a plain link could not show. */
export async function fetchFile(route: Route): Promise<Blob> {
  return (await send(route, undefined)).blob();
}

/** Server-sent events. Not by EventSource, which can't say what language it wants. */
export async function* events<Event>(route: Route, signal: AbortSignal): AsyncGenerator<Event> {
  const response = await send(route, undefined, { signal });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    yield* eventsIn<Event>(lines);
  }
}

export function eventsIn<Event>(lines: string[]): Event[] {
  return lines
    .filter((line) => line.startsWith("data: "))
    .map((line) => parseJson(line.slice(6)) as Event);
}

/** Repeats a request that is safe to repeat, until the site is reached. */
export async function untilReached<Result>(
  request: () => Promise<Result>,
  onUnreachable?: () => void,
): Promise<Result> {
  for (let waitMs = 500; ; waitMs = Math.min(2 * waitMs, 4000)) {
    try {
      return await request();
    } catch (error) {
      if (error instanceof ApiError) throw error;
      onUnreachable?.();
      await pause(waitMs);
    }
  }
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function send(
  route: Route,
  body: unknown,
  options: Options = {},
  headers = {},
): Promise<Response> {
  const [method, path = ""] = route.split(" ");
  const response = await fetch(path, {
    ...options,
    method,
    body: body === undefined || body instanceof Blob ? body : stringifyJson(body),
    headers: {
      "accept-language": document.documentElement.lang,
      "content-type": "application/json",
      ...headers,
    },
  });
  // A proxy's error page isn't JSON, and so counts as not reaching the site.
  if (!response.ok) throw new ApiError((await response.json()) as ProblemDocument);
  return response;
}
