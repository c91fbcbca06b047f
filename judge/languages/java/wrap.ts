import { nodeKindsOf } from "#core/problems/routines.ts";
import type { Signature } from "#core/problems/signature.ts";
import { NODES } from "#core/types/shape.ts";
import { stepPlanOf } from "../../exec/sandbox/step-plan.ts";
import { withoutCommentsAndStrings } from "../../exec/toolchains/c-like-source.ts";
import type { Harness, Layout } from "../../exec/toolchains/toolchain.ts";
import { nodeKindsFor } from "../spelling.ts";
import { structuresOf } from "../structures.ts";
import { classNamesOf, classWith, publicClassOf, withoutPackage } from "./classes.ts";
import { nodeDefinition, spellerFor, structureDefinition } from "./declarations.ts";

export const IMPORTS =
  "util util.concurrent util.concurrent.atomic util.function util.regex util.stream io math"
    .split(" ")
    .map((name) => `import java.${name}.*; `)
    .join("");
/** Other sites supply this class of JavaFX. */
const PAIR = `class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
  Pair(K key, V value) { super(key, value); }
  public int hashCode() { return java.util.Objects.hash(getKey(), getValue()); }
}\n`;

export const CALL = "MizanCall.java";

export const harness: Harness = {
  wrap,
  definition: /\b(\w+) ?\([^();{}]{0,300}\)\s{0,20}(?:\{|throws)/g,
};

function wrap(source: string, signature: Signature): Layout {
  const classes = classNamesOf(source);
  const usual = signature.class === undefined ? ["Solution"] : [signature.name, "Solution"];
  const owner =
    usual.find((name) => classes.includes(name)) ?? classWith(signature.name, source) ?? "Solution";
  const nodeClasses = nodeKindsOf(signature).map((kind) => NODES[kind].className);
  const definitions: [name: string, code: string][] = [
    ...nodeKindsFor(signature, withoutCommentsAndStrings(source)).map((kind): [string, string] => [
      NODES[kind].className,
      nodeDefinition(kind),
    ]),
    ...structuresOf(signature, "record", "tuple").map((one): [string, string] => [
      one.name,
      structureDefinition(one, signature),
    ]),
  ];
  if (/\bPair\b/.test(source)) definitions.push(["Pair", PAIR]);
  const supplied = definitions.filter(([name]) => !classes.includes(name)).map(([, code]) => code);
  const call = `import java.util.ArrayList; import java.util.List; import java.util.Map; import java.util.Set;
${supplied.join("")}
final class MizanCall {
  public static void main(String[] args) throws Throwable {
    new mizan.Harness("${[owner, ...nodeClasses].join('", "')}").serve(${routinesIn(signature).join(", ")});
  }
}`;
  const entry = { name: `${publicClassOf(source) ?? "Solution"}.java`, text: source };
  const files = [
    { ...entry, text: IMPORTS + withoutPackage(source) },
    { name: CALL, text: call },
  ];
  return { entry, files, entryPoint: "MizanCall" };
}

function routinesIn(signature: Signature): string[] {
  const spell = spellerFor(signature);
  return stepPlanOf(signature).routines.map(
    ({ role, name, parameters, changes = -1, throws = false }) => {
      const wanted = parameters.map((shape) => `${spell(shape).replace(/<.*>/, "")}.class`);
      return `new mizan.Harness.Routine(${[role === "constructor" ? "null" : `"${name}"`, changes, throws, ...wanted].join(", ")})`;
    },
  );
}
