import { newTestSchema, type NewTest } from "#core/api/tests.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { Refusal } from "#core/messages/refusal.ts";
import type { Visibility } from "#core/problems/problem.ts";
import type { Signature } from "#core/problems/signature.ts";
import { writtenAnswerType } from "#core/problems/written-answer.ts";
import { typeOf } from "#core/types/parse.ts";
import { readTypedNumber } from "#core/values/typed-number.ts";
import { isFields } from "#core/values/value.ts";

const OWN_FIELDS = ["name", "visibility", "expected", "weight", "message"];
/** Passed over. Any other stranger is refused, as it may be a misspelt `expected`. */
const REMARK = /^(notes?|remarks?|comments?|description|explanation)$/i;

/** The parameter, or the test's own field, that a key or a column's heading stands for. */
export function fieldFor(heading: string, parameters: string[]): string {
  const written = heading.replace(/[\p{Format}“”]/gu, "").trim();
  if (parameters.includes(written)) return written;
  const lower = written.toLowerCase();
  const known = [...parameters, ...OWN_FIELDS].find((name) => name.toLowerCase() === lower);
  return known ?? (lower === "output" ? "expected" : written);
}

/** A cell gives it as text. What can't be read is left for the schema to refuse. */
function weightIn(value: unknown): unknown {
  if (typeof value !== "string" && typeof value !== "bigint") return value ?? undefined;
  return readTypedNumber(String(value));
}

/** Arguments stand under `input`, or else beside the test's own fields. */
export function toNewTest(fields: unknown, signature: Signature, visibility: Visibility): NewTest {
  const parameters = signature.parameters.map(({ name }) => name);
  if (!isFields(fields)) {
    throw new Refusal("invalid", {
      key: "judge.inputNotObject",
      params: { expected: parameters.join(", ") },
    });
  }
  const { input: nested, ...rest } = fields;
  // A parameter named `input` may itself be a record or a map.
  const isNested =
    isFields(nested) && (!parameters.includes("input") || Object.hasOwn(nested, "input"));
  const besides = isNested ? [] : parameters;
  // Where null is no answer, it stands for a value that was left out.
  const isNullAnAnswer = "value" in typeOf(writtenAnswerType(signature)).conform(null);
  const own = new Map<string, unknown>();
  const input = new Map(Object.entries(isNested ? nested : {}));
  for (const [key, value] of Object.entries(isNested ? rest : fields)) {
    const field = fieldFor(key, besides);
    if (REMARK.test(field) && !besides.includes(field)) continue;
    const isOwn = OWN_FIELDS.includes(field) && !besides.includes(field);
    if (!isOwn) input.set(field, value);
    else if (field === "expected") own.set(field, isNullAnAnswer ? value : (value ?? undefined));
    else if (field === "weight") own.set(field, weightIn(value));
    else if (typeof value === "string" || typeof value === "number" || typeof value === "bigint") {
      const text = String(value).trim();
      if (text) own.set(field, field === "visibility" ? text.toLowerCase() : text);
    } else own.set(field, value ?? undefined);
  }
  const given = { ...Object.fromEntries(own), input: Object.fromEntries(input) };
  return parseOrRefuse(newTestSchema, {
    ...given,
    visibility: own.get("visibility") ?? visibility,
  });
}
