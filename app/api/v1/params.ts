import { z } from "zod";
import { idSchema } from "#core/api/common.ts";
import { slugSchema } from "#core/problems/manifest.ts";

export const bySlug = z.object({ slug: slugSchema });
export const byId = z.object({ id: idSchema });
export const byIdAndUser = byId.extend({ userId: idSchema });
