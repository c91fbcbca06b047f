import type { Message } from "../messages/message.ts";
import { conform } from "../types/conform.ts";
import { nodeValuesOf } from "../types/node-values.ts";
import { typeOf } from "../types/parse.ts";
import type { NodeKind } from "../types/shape.ts";
import { stringifyJson } from "../values/json.ts";
import { isFields, type Input, type Value } from "../values/value.ts";
import { MAX_CALLS } from "./limits.ts";
import { checkRanges } from "./ranges.ts";
import { namedArguments, routinesOf } from "./routines.ts";
import { isOptional, takesCalls, type Parameter, type Signature } from "./signature.ts";

/** `argument` names the one at fault, where one is. */
export type CheckedInput = { input: string } | { mistake: Message; argument?: string };

type Checked = { values: Input } | { mistake: Message; argument?: string };

/** Holds a test's input to a signature, and writes it as canonical JSON. */
export function checkInput(given: unknown, signature: Signature): CheckedInput {
  const fields = checkArguments(given, signature.parameters);
  const checked =
    "values" in fields && takesCalls(signature) ? checkCalls(fields.values, signature) : fields;
  return "values" in checked ? { input: stringifyJson(checked.values) } : checked;
}

function checkArguments(given: unknown, parameters: Parameter[]): Checked {
  const names = parameters.map(({ name }) => name);
  const expected = names.join(", ");
  if (!isFields(given)) return { mistake: { key: "judge.inputNotObject", params: { expected } } };
  const stranger = Object.keys(given).find((name) => !names.includes(name));
  if (stranger !== undefined) {
    const params = { name: stranger.slice(0, 64), expected };
    return { mistake: { key: "judge.argumentUnknown", params }, argument: stranger };
  }

  const values: Input = {};
  for (const parameter of parameters) {
    const { name, type } = parameter;
    if (isOptional(parameter) && (given[name] ?? "") === "") continue;
    if (!Object.hasOwn(given, name))
      return { mistake: { key: "judge.argumentMissing", params: { name } } };
    const conformed = conform(given[name], typeOf(type));
    if ("mismatch" in conformed) {
      const params = { ...conformed.mismatch, path: name + conformed.mismatch.path };
      return { mistake: { key: "judge.valueType", params }, argument: name };
    }
    const mistake = checkRanges(conformed.value, parameter);
    if (mistake) return { mistake, argument: name };
    values[name] = conformed.value;
  }
  for (const parameter of parameters) {
    const mistake = checkReference(values, parameter, parameters);
    if (mistake) return { mistake, argument: parameter.name };
  }
  return { values };
}

/** For an int that names a node of another argument. */
function checkReference(
  values: Input,
  { name, nodeOf, cycleOf }: Parameter,
  parameters: Parameter[],
): Message | undefined {
  const other = parameters.find((one) => one.name === (nodeOf ?? cycleOf));
  if (!other) return undefined;
  const value = values[name] as number;
  const nodes = nodeValuesOf(other.type as NodeKind, values[other.name] as Value[]);
  const params = { name, value: String(value), other: other.name };
  if (cycleOf)
    return value >= -1 && value < nodes.length ? undefined : { key: "judge.noSuchPlace", params };
  return nodes.filter((val) => val === value).length === 1
    ? undefined
    : { key: "judge.notOneNode", params };
}

function checkCalls(input: Input, signature: Signature): Checked {
  const { calls, arguments: lists } = input as { calls: string[]; arguments: Value[][] };
  const routines = routinesOf(signature);
  const refuse = (key: string, params: Message["params"], argument = "calls"): Checked => ({
    mistake: { key: `judge.${key}`, params },
    argument,
  });
  if (calls[0] !== signature.name) return refuse("firstCall", { name: signature.name });
  if (calls.length > MAX_CALLS)
    return refuse("tooLong", { name: "calls", length: calls.length, limit: MAX_CALLS });
  if (calls.length !== lists.length)
    return refuse("callCount", { calls: calls.length, lists: lists.length }, "arguments");

  const conformed: Value[][] = [];
  for (const [index, name] of calls.entries()) {
    const routine = routines.slice(Math.sign(index)).find((one) => one.name === name);
    const place = { number: index + 1, name: name.slice(0, 64) };
    if (!routine)
      return refuse("methodUnknown", {
        ...place,
        known: routines
          .slice(1)
          .map((one) => one.name)
          .join(", "),
      });
    const { parameters } = routine;
    const given = lists[index] ?? [];
    if (given.length !== parameters.length) {
      return refuse(
        "argumentCount",
        { ...place, wanted: parameters.length, count: given.length },
        "arguments",
      );
    }
    const checked = checkArguments(namedArguments(parameters, given), parameters);
    if ("mistake" in checked)
      return refuse("inCall", { ...place, reason: checked.mistake }, "arguments");
    conformed.push(Object.values(checked.values));
  }
  return { values: { calls, arguments: conformed } };
}
