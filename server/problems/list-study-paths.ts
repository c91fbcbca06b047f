import { readFile } from "node:fs/promises";
import { parse } from "yaml";
import { z } from "zod";
import type { StudyPath } from "#core/api/problems.ts";
import { translationOf } from "#core/locales.ts";
import { slugSchema, titlesSchema } from "#core/problems/manifest.ts";
import { packagePath } from "#judge";
import type { Caller } from "../platform/site/site.ts";

const pathsSchema = z.array(
  z.strictObject({ name: slugSchema, titles: titlesSchema, summaries: titlesSchema }),
);

/** Those of the caller's classes, those that instructors made for everyone, then the bundled ones. */
export async function listStudyPaths(caller: Caller): Promise<StudyPath[]> {
  return [...(await madePaths(caller)), ...(await bundledPaths(caller))];
}

async function madePaths({ site, actor }: Caller): Promise<StudyPath[]> {
  const own = actor && { class: { archivedAt: null, members: { some: { userId: actor.id } } } };
  const paths = await site.db.studyPath.findMany({
    where: { OR: [{ classId: null }, ...(own ? [own] : [])] },
    orderBy: { position: "asc" },
    include: { steps: { orderBy: { position: "asc" }, select: { problemSlug: true } } },
  });
  return paths
    .toSorted((a, b) => Number(a.classId === null) - Number(b.classId === null))
    .map(({ id, title, summary, steps }) => ({
      name: id,
      title,
      summary,
      steps: steps.map(({ problemSlug }) => problemSlug),
    }));
}

async function bundledPaths({ locale }: Caller): Promise<StudyPath[]> {
  const paths = pathsSchema.parse(
    parse(await readFile(packagePath("problems/paths.yaml"), "utf8")),
  );
  return paths.map(({ name, titles, summaries }) => ({
    name,
    title: translationOf(titles, locale)?.value ?? name,
    summary: translationOf(summaries, locale)?.value ?? "",
  }));
}
