import type { ToolLanguage } from "#core/problems/tools.ts";

/** By language, what is added to a generator to give it its random numbers inside the sandbox. */
export const SEEDED_GENERATORS: Record<ToolLanguage, { functionName: string; code: string }> = {
  // SplitMix32.
  typescript: {
    functionName: "$generate",
    code: `
export function $generate(seed: number, size: number) {
  return generate(() => {
    seed = (seed + 0x9e3779b9) | 0;
    let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }, size);
}`,
  },
  // It can be called, as in TypeScript, and has all of Random's methods. The module is seeded too.
  python: {
    functionName: "_generate_from_seed",
    code: `
def _generate_from_seed(seed, size):
    import random
    class Source(random.Random):
        __call__ = random.Random.random
    random.seed(f"module {seed}")
    return generate(Source(seed), size)
`,
  },
};
