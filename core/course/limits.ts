// Apart from the schemas, so that pages can use them without loading zod.
export const MAX_SHIFT_DAYS = 3660;

export const PATH_LIMITS = {
  title: 120,
  summary: 300,
  steps: 100,
  /** In one class; and of those that everyone sees, by one instructor. */
  paths: 20,
};
