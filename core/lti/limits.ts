// Apart from the schemas, so that pages can use them without loading zod.
export const LTI_LIMITS = { platforms: 50, deployments: 200, id: 255, address: 2000 };
export const RETIRED_KEY_DAYS = 7;
