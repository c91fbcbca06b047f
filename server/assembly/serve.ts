import next from "next";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "#core/messages/refusal.ts";
import { packagePath } from "#judge";
import { issueSetupToken } from "../accounts/first-admin.ts";
import { servedMachineRoute } from "../operations/machine-routes.ts";
import { openSite } from "./open-site.ts";
import { servedOutagePage } from "./outage-page.ts";
import { withKeptAnswers } from "./pages/kept-answers.ts";
import { watchSignIns } from "./watch-sign-ins.ts";
import { describeJudge } from "../platform/process/describe-judge.ts";
import { toldToStop } from "../platform/process/told-to-stop.ts";
import type { Settings } from "../platform/process/settings.ts";
import { shareWithPages, type Site } from "../platform/site/site.ts";

interface ServeOptions {
  host: string;
  port: number;
  /** Served ahead of Next.js. Its handler answers false when a request isn't for it. */
  api: (site: Site) => Handler<boolean>;
  /** Compile pages as they change, in place of serving the build. */
  dev?: boolean;
}

/** Longer than proxies keep an idle connection, so that none is closed just as it is reused. */
const KEEP_ALIVE_MS = 75_000;

/** An upload may take any time, as long as bytes keep coming. */
const STALLED_MS = 5 * 60_000;

const TIMEOUTS = { keepAliveTimeout: KEEP_ALIVE_MS, headersTimeout: 60_000, requestTimeout: 0 };

type Handler<Result = void> = (
  request: IncomingMessage,
  response: ServerResponse,
) => Promise<Result>;

/** Runs the site until the process is told to stop. */
export async function serve(settings: Settings, options: ServeOptions): Promise<void> {
  const { host, port, dev } = options;
  // Listening comes first, so that a port in use is told at once. Early requests wait.
  const handler = Promise.withResolvers<Handler>();
  const server = createServer(TIMEOUTS, (request, response) => {
    response.setTimeout(STALLED_MS, () => request.complete || response.destroy());
    response.setHeader("x-content-type-options", "nosniff");
    response.setHeader("referrer-policy", "same-origin");
    if (request.method === "TRACE" || request.url?.startsWith("*")) {
      // Next.js would answer these with a 500.
      response.writeHead(400).end("This site takes no TRACE, and no * for an address.\n");
    } else if (isDecodable(request.url ?? "")) {
      void handler.promise.then((handle) => handle(request, response));
    } else {
      response.writeHead(400).end("The address has a % that doesn't encode UTF-8.\n");
    }
  });
  await listen(server, host, port);
  using _listening = { [Symbol.dispose]: () => server.close().closeAllConnections() };

  const bound = (server.address() as AddressInfo).port;
  const origin = settings.publicUrl ?? addressOf(host, bound);
  const mail = settings.mail && { ...settings.mail, origin };
  await using site = await openSite({ ...settings, mail }, console.log);
  shareWithPages(site);
  const pages = next({ dir: packagePath(), dev, httpServer: server, hostname: host, port: bound });
  await pages.prepare();
  const serveByNext = pages.getRequestHandler();
  const servePage = dev ? serveByNext : withKeptAnswers(site, serveByNext);
  const servedApi = options.api(site);
  handler.resolve(async (request, response) => {
    watchSignIns(site, request, response);
    if (await servedApi(request, response)) return;
    if (await servedMachineRoute(site, request, response)) return;
    if (await servedOutagePage(site, request, response)) return;
    await servePage(request, response);
  });

  const stopped = toldToStop();
  await announce(site, addressOf(host, bound));
  await stopped;
  console.log("Stopping");
  server.close();
}

/** Next.js answers any other path with a 500. */
function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url.replace(/\?.*/, ""));
    return true;
  } catch {
    return false;
  }
}

async function listen(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw new Refusal(
      "conflict",
      inUse
        ? { key: "errors.portInUse", params: { port: String(port), other: String(port + 1) } }
        : { key: "errors.cannotListen", params: { address: host, cause: String(error) } },
    );
  }
}

function addressOf(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "localhost" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${String(port)}`;
}

async function announce(site: Site, address: string): Promise<void> {
  const lines = describeJudge(site.judge);
  const { dataFolder, databaseUrl } = site.settings;
  lines.push(
    `Data is kept in ${databaseUrl ? "PostgreSQL" : dataFolder}`,
    "",
    `Mizan is at ${address}`,
  );
  const { publicUrl } = site.settings;
  if (publicUrl) lines.push(`Browsers reach it at ${publicUrl}`);
  const token = await issueSetupToken(site);
  const link = `${publicUrl ?? address}/setup?token=${token ?? ""}`;
  if (token) lines.push(`Make the first admin (works once): ${link}`);
  console.log(lines.join("\n"));
}
