import type { Editorial } from "#core/api/problems.ts";
import { EDITORIAL_SECTIONS } from "#core/problems/rendered-texts.ts";
import { contentWith } from "../content/translation.ts";
import { findProblem } from "../problems/find-problem.ts";
import type { Caller } from "../platform/site/site.ts";
import { requireAid } from "../rounds/withheld.ts";

export async function getEditorial(caller: Caller, slug: string): Promise<Editorial> {
  const problem = await findProblem(caller, slug);
  await requireAid(caller, slug, "editorial");
  const sections: Editorial["sections"] = [];
  for (const name of EDITORIAL_SECTIONS) {
    const { content, locale } = await contentWith(name, problem, caller);
    if (content[name].length > 0) sections.push({ name, locale, parts: content[name] });
  }
  return { sections };
}
