import { z } from "zod";
import { rule } from "../messages/rule.ts";
import { MAX_TYPE_LENGTH, parseType, typeOf } from "../types/parse.ts";
import { holds, isNodeKind, NODES } from "../types/shape.ts";
import { isFields } from "../values/value.ts";
import { MAX_METHODS, MAX_PARAMETERS } from "./limits.ts";
import { routinesOf, testShapeOf } from "./routines.ts";
import type { Signature } from "./signature.ts";

const identifier = z.string().regex(/^[A-Za-z][A-Za-z0-9_]{0,63}$/, rule("identifierForm"));

const resultType = z
  .string()
  .max(MAX_TYPE_LENGTH, { abort: true })
  .refine(parseType, { error: rule("typeForm"), abort: true });
const valueType = resultType.refine((text) => text !== "void", rule("voidArgument"));

// A large bound arrives from JSON as a bigint.
const bound = z.coerce.number().optional();
const length = z.int().min(0).max(1_000_000).optional();

/** `min` and `max` bound every number in an argument; the lengths, the collection or string itself. */
const parameterSchema = z
  .strictObject({
    name: identifier,
    type: valueType,
    min: bound,
    max: bound,
    minLength: length,
    maxLength: length,
    nodeOf: identifier.optional().describe("The program gets that argument's node with this value"),
    cycleOf: identifier
      .optional()
      .describe("That list's last node leads to this place, or for -1 nowhere"),
  })
  .refine(({ min = -Infinity, max = Infinity }) => min <= max, {
    error: rule("leastAboveGreatest"),
    path: ["min"],
  })
  .refine(({ minLength = 0, maxLength = Infinity }) => minLength <= maxLength, {
    error: rule("leastAboveGreatest"),
    path: ["minLength"],
  });

const parametersSchema = z
  .array(parameterSchema)
  .max(MAX_PARAMETERS)
  .superRefine((parameters, context) => {
    const refuse = refuser(context);
    const typeNamed = (name: string): string =>
      parameters.find((one) => one.name === name)?.type ?? "";
    for (const [index, { name, type, nodeOf, cycleOf }] of parameters.entries()) {
      if (parameters.findIndex((one) => one.name === name) < index)
        refuse("parameterTwice", index, "name");
      if (nodeOf && (type !== "int" || !isNodeKind(typeNamed(nodeOf))))
        refuse("nodeOfForm", index, "nodeOf");
      if (cycleOf && (type !== "int" || nodeOf || typeNamed(cycleOf) !== "ListNode"))
        refuse("cycleOfForm", index, "cycleOf");
    }
  });

const ROUTINE = {
  name: identifier,
  parameters: parametersSchema.default([]),
  returns: resultType,
  throws: z.boolean().optional().describe("Where the reference throws, a solution must throw too"),
};
const methodSchema = z.strictObject(ROUTINE);

const fullSchema = z.strictObject({
  ...ROUTINE,
  parameters: parametersSchema,
  changes: identifier.optional().describe("The answer is this argument after the call"),
  copies: z.boolean().optional().describe("The result must share no node with the arguments"),
  class: identifier
    .optional()
    .describe("Then `name`, `parameters` and `returns` describe its tests, and need not be given"),
  constructorParameters: parametersSchema.optional().describe("May be given as `constructor`"),
  methods: z.array(methodSchema).min(1).max(MAX_METHODS).optional(),
  roundTrip: z.boolean().optional().describe("The second method gets the first one's result"),
});

export const signatureSchema: z.ZodType<Signature> = z.preprocess(
  withTestShape,
  fullSchema.superRefine(checkWhole),
);

/** Before it is checked, so that a class is refused for its own faults, and not for a missing name. */
function withTestShape(given: unknown): unknown {
  if (!isFields(given)) return given;
  if (given.class === undefined) return { parameters: [], ...given };
  // Every object inherits a `constructor`, so ours goes by another name.
  const { constructor: written, ...rest } = given;
  const methods = z.array(methodSchema).safeParse(given.methods).data ?? [];
  const name = identifier.safeParse(given.class).data ?? "Class";
  return {
    ...rest,
    ...testShapeOf({ class: name, methods, roundTrip: given.roundTrip === true }),
    constructorParameters: Object.hasOwn(given, "constructor")
      ? written
      : (given.constructorParameters ?? []),
  };
}

function checkWhole(signature: Signature, context: z.RefinementCtx): void {
  const refuse = refuser(context);
  const { changes, methods, parameters, returns } = signature;
  const types = routinesOf(signature).flatMap((one) => [
    one.returns,
    ...one.parameters.map(({ type }) => type),
  ]);
  const has = (kind: string): boolean =>
    types.some((type) => parseType(type) && holds(typeOf(type).shape, kind));
  if (has("GraphNode") && has("RandomNode")) refuse("twoNodeClasses");
  if (signature.class === undefined) {
    const misplaced = (["methods", "constructorParameters", "roundTrip"] as const).find(
      (key) => signature[key],
    );
    if (misplaced) refuse("needsClass", misplaced);
    const changed = parameters.find(({ name }) => name === changes);
    if (changes && (returns !== "void" || !changed || !isChangeable(changed.type)))
      refuse("changesForm", "changes");
    return;
  }
  if (changes) refuse("changesForm", "changes");
  const names = [signature.class, "constructor", ...(methods ?? []).map(({ name }) => name)];
  if (!methods) refuse("methodsNeeded", "methods");
  if (new Set(names).size < names.length) refuse("methodTwice", "methods");
  if (signature.roundTrip && !isRoundTrip(signature)) refuse("roundTripForm", "roundTrip");
}

function isChangeable(type: string): boolean {
  const { kind } = parseType(type)?.shape ?? { kind: "" };
  return ["array", "set", "map", "record", "json"].includes(kind) || isNodeKind(kind);
}

function isRoundTrip({ methods = [], constructorParameters = [] }: Signature): boolean {
  const [there, back, other] = methods;
  const between = there && parseType(there.returns)?.shape;
  if (!between || !back || other || constructorParameters.length > 0) return false;
  const takes = back.parameters.map(({ type }) => type).join(";");
  return takes === there.returns && !holds(between, ...Object.keys(NODES));
}

function refuser(
  context: z.RefinementCtx,
): (name: Parameters<typeof rule>[0], ...path: (string | number)[]) => void {
  return (name, ...path) =>
    context.addIssue({ code: "custom", message: rule(name), path, input: path });
}
