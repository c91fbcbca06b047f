// Apart from the schemas, so that a form can know them without loading zod.
export const CONSTRUCTS = ["recursion", "loop", "class", "yield"] as const;
export type Construct = (typeof CONSTRUCTS)[number];
