/** A test platform's registration, login, launch and deep linking, with Moodle's and Canvas's quirks. */
import { createRemoteJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT } from "jose";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const SPEC = "https://purl.imsglobal.org/spec";
export const CLAIM = `${SPEC}/lti/claim/`;
const DEEP = `${SPEC}/lti-dl/claim/`;
const TOOL = `${SPEC}/lti-tool-configuration`;
export const LIS = "http://purl.imsglobal.org/vocab/lis/v2";

/** What someone clicks. With no activity, it is the button that chooses content. */
export interface Click {
  sub: string;
  name?: string;
  email?: string;
  /** Course roles by their short names, or any in full. */
  roles?: string[];
  course?: string;
  activity?: Activity;
  /** Replace the token's own. */
  claims?: Record<string, unknown>;
  signWith?: CryptoKey;
}
export interface Activity {
  id: string;
  title: string;
  custom: Record<string, string>;
}
type Answer = [status: number, body: string | object];

export async function newKey() {
  const { publicKey, privateKey } = await generateKeyPair("RS256");
  return { privateKey, jwk: { ...(await exportJWK(publicKey)), kid: randomUUID(), use: "sig" } };
}
const usualKey = newKey();

const escaped = (value: string) => value.replace(/[&"<]/g, (mark) => `&#${mark.charCodeAt(0)};`);
function postingPage(action: string, fields: Record<string, string>) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escaped(value)}">`,
  );
  return `<form method="post" action="${action}">${inputs.join("")}</form>
    <script>document.forms[0].submit()</script>`;
}

const STORAGE = `<script>
  const kept = new Map();
  onmessage = ({ data: { subject, message_id, key, value }, origin, source }) => {
    if (subject === "lti.put_data") kept.set(origin + key, value);
    const reply = { subject: subject + ".response", message_id, key, value: kept.get(origin + key) };
    source.postMessage(reply, origin);
  };
</script>`;

export async function startPlatform(style: "moodle" | "canvas") {
  const server = createServer((request, response) => {
    void answer(request)
      .catch((error: Error): Answer => [400, error.message])
      .then(([status, body]) => {
        const isPage = typeof body === "string";
        const type = isPage ? "text/html; charset=utf-8" : "application/json";
        response.writeHead(status, { "content-type": type });
        response.end(isPage ? body : JSON.stringify(body));
      });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const isMoodle = style === "moodle";
  const clicks = new Map<string, Click>();
  const registrationToken = randomUUID();

  const platform = {
    origin,
    /** Hosted Canvas sites all have this name. Nothing is ever sent to it. */
    issuer: isMoodle ? origin : "https://canvas.instructure.com",
    clientId: randomUUID(),
    deploymentId: isMoodle ? "1" : `7:${randomUUID()}`,
    tokenUrl: `${origin}/token`,
    key: await usualKey,
    keyFetches: 0,
    isDown: false,
    /** What the tool said of itself. */
    tool: undefined as ReturnType<typeof JSON.parse>,
    activities: [] as Activity[],
    /** Where the admin's browser is sent once they have pasted the tool's address. */
    registering(address: string) {
      const url = new URL(address);
      url.searchParams.set("openid_configuration", `${origin}/configuration`);
      url.searchParams.set("registration_token", registrationToken);
      return url.href;
    },
    /** A page that begins the launch. */
    start(click: Click) {
      const hint = randomUUID();
      clicks.set(hint, click);
      return `${origin}/start?hint=${hint}`;
    },
    /** A page of the course, with another in a frame. */
    framing: (address: string) => `${origin}/course?${new URLSearchParams({ address }).toString()}`,
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };

  async function answer(request: IncomingMessage): Promise<Answer> {
    const url = new URL(request.url, origin);
    const query = Object.fromEntries(url.searchParams);
    const body = await text(request);
    if (platform.isDown) return [503, "Down for maintenance"];
    switch (url.pathname) {
      case "/configuration":
        return [200, configuration()];
      case "/register":
        if (request.headers.authorization !== `Bearer ${registrationToken}`) return [401, {}];
        return register(JSON.parse(body));
      case "/keys":
        platform.keyFetches++;
        return [200, { keys: [platform.key.jwk] }];
      case "/course": {
        const frame = `<iframe title="Tool" width="900" height="760" src="${escaped(query.address)}"></iframe>`;
        return [200, (isMoodle ? "" : STORAGE) + frame];
      }
      case "/start":
        return [200, postingPage(platform.tool.initiate_login_uri, loginFields(query.hint))];
      case "/authorize":
        return authorize(query);
      case "/return":
        return addActivity(new URLSearchParams(body).get("JWT"));
      default:
        return [404, "Nothing is here"];
    }
  }

  function configuration() {
    return {
      issuer: platform.issuer,
      authorization_endpoint: `${origin}/authorize`,
      token_endpoint: platform.tokenUrl,
      jwks_uri: `${origin}/keys`,
      registration_endpoint: `${origin}/register`,
      [`${SPEC}/lti-platform-configuration`]: { product_family_code: style },
    };
  }

  function register(tool): Answer {
    if (new URL(tool[TOOL].target_link_uri).host !== tool[TOOL].domain) return [400, {}];
    platform.tool = tool;
    const deployment = isMoodle && { deployment_id: platform.deploymentId };
    return [
      200,
      { ...tool, client_id: platform.clientId, [TOOL]: { ...tool[TOOL], ...deployment } },
    ];
  }

  const storage = isMoodle ? {} : { lti_storage_target: "_parent" };

  function loginFields(hint: string) {
    return {
      iss: platform.issuer,
      client_id: platform.clientId,
      lti_deployment_id: platform.deploymentId,
      target_link_uri: platform.tool[TOOL].target_link_uri,
      login_hint: clicks.get(hint).sub,
      lti_message_hint: JSON.stringify({ hint }),
      ...storage,
    };
  }

  async function authorize(query: Record<string, string>): Promise<Answer> {
    const { hint } = JSON.parse(query.lti_message_hint);
    const click = clicks.get(hint);
    clicks.delete(hint);
    const asked = [query.scope, query.response_type, query.response_mode, query.prompt].join(" ");
    const isProper =
      asked === "openid id_token form_post none" &&
      query.client_id === platform.clientId &&
      query.login_hint === click?.sub &&
      platform.tool.redirect_uris.includes(query.redirect_uri);
    if (!isProper) return [400, "Not a proper request"];
    const token = await new SignJWT({ ...claimsOf(click), nonce: query.nonce, ...click.claims })
      .setProtectedHeader({ alg: "RS256", kid: platform.key.jwk.kid })
      .sign(click.signWith ?? platform.key.privateKey);
    const fields = { id_token: token, state: query.state, ...storage };
    return [200, postingPage(query.redirect_uri, fields)];
  }

  function claimsOf({ sub, name, email, roles = ["Learner"], course = "2", activity }: Click) {
    const now = Math.floor(Date.now() / 1000);
    const privacy = platform.tool[TOOL]["https://canvas.instructure.com/lti/privacy_level"];
    const inFull = roles.map((role) => (role.includes("#") ? role : `${LIS}/membership#${role}`));
    // In Canvas, whoever teaches or learns anywhere has that role in the institution.
    const elsewhere = isMoodle ? [] : [`${LIS}/institution/person#Instructor`];
    return {
      iss: platform.issuer,
      aud: platform.clientId,
      ...(!isMoodle && { azp: platform.clientId }),
      iat: now,
      exp: now + (isMoodle ? 60 : 3600),
      sub,
      ...((isMoodle || privacy === "public") && { name, email }),
      [`${CLAIM}version`]: "1.3.0",
      [`${CLAIM}deployment_id`]: platform.deploymentId,
      [`${CLAIM}roles`]: [...inFull, ...elsewhere],
      [`${CLAIM}context`]: { id: course, title: `Course ${course}` },
      // Moodle says so in a frame too.
      [`${CLAIM}launch_presentation`]: { document_target: isMoodle ? "window" : "iframe" },
      ...(activity ? activityClaims(activity) : deepLinkingClaims()),
    };
  }

  function activityClaims({ id, title, custom }: Activity) {
    return {
      [`${CLAIM}message_type`]: "LtiResourceLinkRequest",
      [`${CLAIM}resource_link`]: { id, title, description: null },
      [`${CLAIM}custom`]: custom,
      [`${SPEC}/lti-ags/claim/endpoint`]: { scope: [], lineitem: `${origin}/item/${id}?type_id=1` },
    };
  }

  function deepLinkingClaims() {
    return {
      [`${CLAIM}message_type`]: "LtiDeepLinkingRequest",
      [`${DEEP}deep_linking_settings`]: {
        deep_link_return_url: `${origin}/return?course=2`,
        accept_types: ["ltiResourceLink"],
        data: "echo me",
      },
    };
  }

  async function addActivity(token: string): Promise<Answer> {
    const keys = createRemoteJWKSet(new URL(platform.tool.jwks_uri));
    const parties = { issuer: platform.clientId, audience: platform.issuer };
    const { payload } = await jwtVerify(token, keys, parties);
    const [item] = payload[`${DEEP}content_items`] as [ReturnType<typeof JSON.parse>];
    const isProper =
      payload[`${CLAIM}message_type`] === "LtiDeepLinkingResponse" &&
      payload[`${CLAIM}deployment_id`] === platform.deploymentId &&
      payload[`${DEEP}data`] === "echo me" &&
      !(isMoodle && item.lineItem.scoreMaximum > 100);
    if (!isProper) return [400, "Not a proper answer"];
    platform.activities.push({ id: randomUUID(), title: item.title, custom: item.custom });
    return [200, "The activity was added"];
  }

  return platform;
}
