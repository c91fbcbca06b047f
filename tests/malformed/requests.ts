/** Spoilt requests for every endpoint, each made from one that the endpoint takes. */
import * as fc from "fast-check";
import { z } from "zod";
import { ENDPOINTS } from "#app/api/endpoints.ts";
import { stringifyJson } from "#core/values/json.ts";
import {
  inAddress,
  pathsIn,
  SCALE,
  SEEDED,
  spoiltFile,
  spoiltText,
  TEXTS,
  VALUES,
  withPart,
} from "./spoil.ts";

const HEADERS = {
  "accept-language": "fa-IR,ar;q=0.8,*;q=0.1",
  "accept-encoding": "br;q=0.5, identity",
  "user-agent": "Mozilla/5.0 (X11)",
  "x-forwarded-for": "127.0.0.1, ::1",
};
const asHeader = (text) => text.replace(/[^ -~\xa0-\xff]/g, "").slice(0, 1000);
const spoiltHeaders = fc.record(
  Object.fromEntries(
    Object.entries(HEADERS).map(([name, value]) => [name, spoiltText(value).map(asHeader)]),
  ),
);

/** The way to each field that a JSON schema names, with the values at the edges of what it allows. */
function fieldsIn(schema, path = []) {
  const { minimum, maximum, maxLength, properties = {}, items, anyOf = [] } = schema;
  const longest = maxLength && "ع".repeat(Math.min(maxLength, 5000));
  const edges = [...(schema.enum ?? []), minimum, maximum, longest].filter(
    (one) => one !== undefined && one !== null,
  );
  return [
    { path, edges },
    ...Object.entries(properties).flatMap(([name, part]) => fieldsIn(part, [...path, name])),
    ...(items ? fieldsIn(items, [...path, "0"]) : []),
    ...anyOf.flatMap((one) => fieldsIn(one, path)),
  ];
}

/** Mostly those that the schema lets through, as only they reach the use case. */
async function changesTo(valid, schema, values, some) {
  const described = fieldsIn(z.toJSONSchema(schema, { io: "input" }));
  const given = pathsIn(schema.parse(valid)).map((path) => ({ path, edges: [] }));
  const fields = [...described, ...given].filter(({ path }) => path.length > 0);
  if (fields.length === 0) return [];
  const change = fc.constantFrom(...fields).chain(({ path, edges }) =>
    fc.record({
      path: fc.constant(path),
      value: fc.oneof(
        ...[values, edges].flatMap((all) => (all.length ? fc.constantFrom(...all) : [])),
      ),
    }),
  );
  const count = Math.ceil(Math.sqrt(fields.length) * SCALE);
  const drawn = await some(change, count * 8);
  const distinct = new Map(drawn.map((one) => [stringifyJson(one), one]));
  const { taken = [], refused = [] } = Object.groupBy(distinct.values(), ({ path, value }) =>
    schema.safeParse(withPart(valid, path, value)).success ? "taken" : "refused",
  );
  return [...taken.slice(0, count), ...refused.slice(0, Math.round(count / 4))];
}

function queryOf(fields: object) {
  return Object.entries(fields)
    .map(([name, value]) => `${name}=${inAddress(value)}`)
    .join("&");
}

/** `validFor` is asked before each request, as the one before may have changed a revision. */
async function* requestsTo(endpoint, validFor) {
  const seed = SEEDED.seed + ENDPOINTS.indexOf(endpoint);
  const some = (arbitrary, numRuns) => fc.sample(arbitrary, { ...SEEDED, seed, numRuns });
  const few = Math.ceil(SCALE / 8);
  const [headers] = await some(spoiltHeaders, 1);
  const first = await validFor(endpoint);
  yield { ...first, headers };

  for (const [part, values] of Object.entries({ query: TEXTS, body: VALUES })) {
    if (!endpoint[part]) continue;
    for (const { path, value } of await changesTo(first[part], endpoint[part], values, some))
      yield withPart(await validFor(endpoint), [part, ...path], value);
  }
  // An empty part or `..` would make it another route's address.
  const inPath = fc.constantFrom(...TEXTS.filter((text) => /[^.]/.test(text)));
  for (const name of Object.keys(endpoint.params?.shape ?? {}).slice(-SCALE))
    for (const text of await some(inPath, few)) yield withPart(first, ["params", name], text);
  if (first.body === undefined) return;
  const bytes = endpoint.takesFile
    ? some(spoiltFile(first.body), 2 * SCALE)
    : some(cutShort(stringifyJson(first.body)), few);
  for (const body of await bytes) yield { ...first, body };
}

function cutShort(json: string) {
  return fc.nat().map((place) => Buffer.from(json.slice(0, place % json.length)));
}

/** After the other writes. Reading meets what was stored, and what would hinder others comes last. */
const LATER = [
  /^P(?!.*definition$).* \/api\/v1\/problems\/.*(?<!archive)$/,
  /^PUT .*(definition|role|rounds\/\{id\})$/,
  /^GET /,
  /release$|policy$/,
  /^PUT .*archive$/,
  /^DELETE .*archive$/,
  /^DELETE .*\}\/(?!archive)/,
  /^DELETE \/api\/v1\/(?!classes)[^}]+\}?$/,
  /^DELETE .*classes\/\{id\}$/,
];
const turnOf = ({ route }) => LATER.findIndex((pattern) => pattern.test(route));

export async function* sendSpoilt(validFor) {
  for (const endpoint of ENDPOINTS.toSorted((a, b) => turnOf(a) - turnOf(b))) {
    for await (const { caller, params, query, body, headers } of requestsTo(endpoint, validFor)) {
      const route = endpoint.route.replace(/\{(\w+)\}/g, (_, name) => inAddress(params[name]));
      const address = `${route}?${queryOf(query)}`;
      const sent = endpoint.body && !(body instanceof Buffer) ? stringifyJson(body) : body;
      yield { endpoint, address, sent, ...(await caller.send(address, sent, headers)) };
    }
  }
}
