import { LRUCache } from "lru-cache";
import { hash, randomUUID } from "node:crypto";
import type { IncomingHttpHeaders, IncomingMessage } from "node:http";
import type { Role } from "#core/accounts/account.ts";
import type { Draft } from "#core/api/my-work.ts";
import type { Problem } from "#core/api/problems.ts";
import { OWN_TESTS, parseOwnTests } from "#core/learning/own-tests.ts";
import { seemsPhone, RENDER_ID_HEADER, type CommonPart } from "#core/learning/workspace-page.ts";
import { isLocale } from "#core/locales.ts";
import { stringifyJson } from "#core/values/json.ts";
import { identify } from "../../accounts/identify.ts";
import { getWorkspace } from "../../learning/get-workspace.ts";
import type { Site } from "../../platform/site/site.ts";
import { askNext, type Answer, type Handler } from "./ask-next.ts";
import { PageTemplate } from "./page-template.ts";

const PROBLEM_PAGE = /^\/(\w+)\/problems\/([\w-]+)$/;
const PREFERENCE_COOKIE = /^mizan\.(theme|locale)=[a-z]{2,5}$/;
const CACHE_BYTES = 24 * 1024 * 1024;

/** All that Next.js is told. It learns of no person, so it can put none in the common part. */
interface RenderRequest extends Omit<CommonPart, "viewer"> {
  path: string;
  headers: Record<string, string>;
  role: Role | undefined;
}

/**
 * Each request is authorized and read afresh, and what was read names the template. So a kept
 * one is never stale, on any node.
 */
export function problemPages(
  site: Site,
  serveByNext: Handler,
): (request: IncomingMessage) => Promise<Answer | undefined> {
  const templates = new LRUCache<string, PageTemplate, RenderRequest>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ size }) => size,
    fetchMethod: (_key, _stale, { context }) => render(site, serveByNext, context),
    ignoreFetchAbort: true,
  });

  return async ({ url: path = "", headers }) => {
    const [, locale, slug] = PROBLEM_PAGE.exec(path) ?? [];
    if (!isLocale(locale) || slug === undefined || headers.rsc !== undefined) return undefined;
    // Pages go by the cookie alone: a proxy in front may send an Authorization of its own.
    const { cookie } = headers;
    const actor = cookie ? await identify(site, new Headers({ cookie })) : undefined;
    const { problem, hints, account } = await getWorkspace({ site, actor, locale }, slug);

    const asked: RenderRequest = {
      path,
      headers: preferencesIn(headers),
      role: actor?.role,
      problem,
      hints,
      account: account && { outline: outlineOf(account.drafts, problem) },
    };
    const key = hash("sha256", stringifyJson(asked));
    const template = await templates.fetch(key, { context: asked });
    return template?.fill(
      actor && { id: actor.id, name: actor.name, drafts: account?.drafts ?? [] },
    );
  };
}

async function render(
  { commonParts }: Site,
  serveByNext: Handler,
  { path, headers, role, ...shown }: RenderRequest,
): Promise<PageTemplate | undefined> {
  const renderId = randomUUID();
  commonParts.set(renderId, { ...shown, viewer: role && { role, renderId } });
  using _rendering = { [Symbol.dispose]: () => commonParts.delete(renderId) };
  const answer = await askNext(serveByNext, path, { ...headers, [RENDER_ID_HEADER]: renderId });
  return answer && new PageTemplate(answer, renderId);
}

function preferencesIn({
  cookie = "",
  "user-agent": agent,
}: IncomingHttpHeaders): RenderRequest["headers"] {
  const cookies = cookie.split(/;\s*/).filter((one) => PREFERENCE_COOKIE.test(one));
  return { cookie: cookies.toSorted().join("; "), "user-agent": seemsPhone(agent) ? "Mobi" : "" };
}

/** How many own tests there are, and which language the editor opens in. */
function outlineOf(drafts: Draft[], { languages }: Problem): Draft[] {
  const blank = (part: string, source = ""): Draft => ({
    part,
    source,
    revision: 1,
    writer: "",
    edits: 0,
  });
  const tests = drafts.find(({ part }) => part === OWN_TESTS);
  const newest = drafts.findLast(({ part }) =>
    languages.some(({ id, unavailable }) => id === part && !unavailable),
  );
  const blankTests = JSON.stringify(parseOwnTests(tests?.source).map(() => ({})));
  return [tests && blank(OWN_TESTS, blankTests), newest && blank(newest.part)].filter(
    (draft) => draft !== undefined,
  );
}
