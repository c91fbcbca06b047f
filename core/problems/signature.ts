export interface Parameter {
  name: string;
  type: string;
  /** These bound every number in the argument. */
  min?: number;
  max?: number;
  /** These bound the collection or string itself. */
  minLength?: number;
  maxLength?: number;
  /** The program gets, in place of this int, the node of that argument which holds it. */
  nodeOf?: string;
  /** The last node of that list leads back to this place, or for -1 nowhere. The program doesn't get it. */
  cycleOf?: string;
}

const OPTIONAL = new WeakSet<Parameter>();

/** A text that an input leaves out when it is empty. Only a kind's own signature can have one. */
export function optionalText(name: string, maxLength: number): Parameter {
  const parameter = { name, type: "string", maxLength };
  OPTIONAL.add(parameter);
  return parameter;
}

export function isOptional(parameter: Parameter): boolean {
  return OPTIONAL.has(parameter);
}

export interface Method {
  name: string;
  parameters: Parameter[];
  returns: string;
  /** Where the reference throws, a solution must throw too. */
  throws?: boolean;
}

/** For a class, `name` is the class's, and `parameters` and `returns` are those of its tests. */
export interface Signature extends Method {
  /** The answer is this argument after the call. */
  changes?: string;
  /** The result must share no node with the arguments. */
  copies?: boolean;
  class?: string;
  constructorParameters?: Parameter[];
  methods?: Method[];
  /** A test calls the first method, and gives its result to the second, on another object. */
  roundTrip?: boolean;
}

/** The parameters as the program declares them. */
export function declaredParameters({ parameters }: Pick<Method, "parameters">): Parameter[] {
  return parameters
    .filter(({ cycleOf }) => cycleOf === undefined)
    .map(({ name, type, nodeOf }) => ({
      name,
      type: parameters.find((one) => one.name === nodeOf)?.type ?? type,
    }));
}

/** Whether a test is a sequence of calls. */
export function takesCalls(signature: Signature): boolean {
  return signature.class !== undefined && !signature.roundTrip;
}
