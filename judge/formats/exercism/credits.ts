import { z } from "zod";
import { MAX_LICENSE_KB, type Credits } from "#core/problems/extras.ts";
import { shortened } from "#core/problems/test-list.ts";
import type { ExerciseConfig } from "./config.ts";
import type { Folder } from "./folder.ts";

const LICENSE_FILES = ["LICENSE", "LICENSE.md", "LICENSE.txt"];
const NAME_LENGTH = 400;

export async function readLicense(folder: Folder): Promise<string | undefined> {
  for (const name of LICENSE_FILES) {
    const text = (await folder.optional(name, MAX_LICENSE_KB))?.trim();
    if (text) return text;
  }
  return undefined;
}

export function creditsOf(config: ExerciseConfig, licenseText: string | undefined): Credits {
  const url = z.httpUrl().safeParse(config.source_url).data;
  const name = config.source || url;
  const sources = name ? [{ name: shortened(name, NAME_LENGTH), url }] : [];
  const authors = [...new Set([...config.authors, ...config.contributors])];
  if (!licenseText) return { authors, sources, license: "unknown" };

  const lines = licenseText.split("\n").map((line) => shortened(line.trim(), NAME_LENGTH));
  const isMit = licenseText.includes("Permission is hereby granted, free of charge");
  // A longer licence's copyright line is that of the licence itself.
  const notice = isMit ? lines.find((line) => /^copyright /i.test(line)) : undefined;
  const rightsOwner = notice?.replace(/^copyright( |\(c\)|©|\d{4}|[,-])*/i, "") || undefined;
  return { authors, sources, license: isMit ? "MIT" : String(lines[0]), rightsOwner, licenseText };
}
