import * as fc from "fast-check";
import { expect, it } from "vitest";
import { isRefusal } from "#core/messages/refusal.ts";
import { PARSERS } from "./parsers.ts";
import { SCALE, SEEDED } from "./spoil.ts";

it.each(Object.keys(PARSERS))(
  "reads or refuses %s, however it is spoilt",
  async (name) => {
    const [count, inputs, read] = PARSERS[name];
    let results = 0;
    const property = fc.asyncProperty(inputs, async (input) => {
      try {
        await read(input);
        results++;
      } catch (error) {
        if (!isRefusal(error)) throw error;
      }
    });
    await fc.assert(property, { ...SEEDED, numRuns: count * SCALE, endOnFailure: true });
    // Or the sample itself may be wrong, and only the first check ever tried.
    expect(results).toBeGreaterThan(0);
  },
  60_000 * SCALE,
);
