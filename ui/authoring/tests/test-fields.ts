import type { TestDetail } from "#core/api/tests.ts";
import type { OwnTest } from "#core/learning/own-tests.ts";
import type { Definition } from "#core/problems/definition.ts";
import type { Visibility } from "#core/problems/problem.ts";
import type { Signature } from "#core/problems/signature.ts";

/** Each argument is a field of its own, so that two editors may change different ones. */
type TypedInput = Partial<Record<`input.${string}`, string>>;

/** A test as it is typed. */
export interface TypedTest extends TypedInput {
  name: string;
  visibility: Visibility;
  position: number | undefined;
  expected: string;
  weight: number | undefined;
  message: string;
}

/** What the fields of each kind of test are given. */
export interface TestFieldsProps {
  manifest: Definition["manifest"];
  /** Absent for a new test. */
  stored: TestDetail | undefined;
  value: TypedTest;
  onChange: (changed: Partial<TypedTest>) => void;
}

export function typedTestOf(test: TestDetail, input: OwnTest): TypedTest {
  const { name, visibility, position, weight, message = "" } = test;
  return { name, visibility, position, weight, message, expected: "", ...asFields(input) };
}

export function asFields(input: OwnTest): TypedInput {
  return Object.fromEntries(Object.entries(input).map(([name, text]) => [`input.${name}`, text]));
}

export function inputIn(typed: TypedInput, { parameters }: Signature): OwnTest {
  return Object.fromEntries(parameters.map(({ name }) => [name, typed[`input.${name}`] ?? ""]));
}
