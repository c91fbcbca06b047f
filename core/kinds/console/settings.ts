import { z } from "zod";
import { USUALLY_COMPARED } from "../../judging/printed-answer.ts";

/** The keys of `problem.yaml` that a console problem adds. */
export const CONSOLE_SETTINGS = {
  compare: z
    .strictObject({
      case: z.boolean().default(USUALLY_COMPARED.case),
      prompts: z.boolean().default(USUALLY_COMPARED.prompts),
      trailingSpaces: z.boolean().default(USUALLY_COMPARED.trailingSpaces),
    })
    .prefault({}),
};

export const consoleSchema = z.object(CONSOLE_SETTINGS);
