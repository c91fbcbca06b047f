/** Between a problem and its definition, whose manifest has a signature and a comparison in every kind. */
import { sharedParts, type Definition } from "../problems/definition.ts";
import { withSettings, type Manifest } from "../problems/manifest.ts";
import type { ProblemSource } from "../problems/problem.ts";
import type { Signature } from "../problems/signature.ts";
import type { FunctionTask } from "./function/task.ts";

/** All but the kind's own parts. */
export function commonDefinitionOf(
  problem: ProblemSource,
  signature: Signature,
  comparison: FunctionTask["comparison"] = "exact",
): Definition {
  const manifest = withSettings(problem.manifest, { signature, comparison });
  return { manifest, ...sharedParts(problem) };
}

export function manifestIn(definition: Definition): Manifest {
  const { signature, comparison, ...manifest } = definition.manifest;
  return manifest;
}
