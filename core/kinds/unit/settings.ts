import { z } from "zod";
import { DEFAULT_MODULE } from "./task.ts";

/** The keys of `problem.yaml` that a unit problem adds. */
export const UNIT_SETTINGS = {
  module: z
    .string()
    .regex(/^\w[\w-]{0,63}$/)
    .default(DEFAULT_MODULE),
};
