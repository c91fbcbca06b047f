import type { Localized } from "../locales.ts";
import type { StoredFile } from "./stored-file.ts";
import type { Scoring, TestGroup } from "./test-groups.ts";

export const MAX_LICENSE_KB = 48;

export interface Credits {
  authors: string[];
  sources: { name: string; url?: string }[];
  license: string;
  rightsOwner?: string;
  /** For a licence that asks for its words to go with every copy. */
  licenseText?: string;
}

/** What a problem of any kind may have, and most don't. */
export interface Extras {
  groups: TestGroup[];
  /** Absent for a pass-fail problem. */
  scoring?: Scoring;
  /** The only languages that it may be solved in. */
  languages?: string[];
  /** By language or under `default`, in place of the starter code that its kind gives. */
  starters: Record<string, string>;
  /** Public, by name: what the statements show, and what learners may download. */
  images: Record<string, StoredFile>;
  attachments: Record<string, StoredFile>;
  pdfs: Localized<StoredFile>;
  /** The language of a statement that stands in for an English one. */
  foreignLanguage?: string;
  credits: Credits;
}

export const NO_EXTRAS: Extras = {
  groups: [],
  starters: {},
  images: {},
  attachments: {},
  pdfs: {},
  credits: { authors: [], sources: [], license: "unknown" },
};

export function fileAddress(slug: string, { sha256 }: StoredFile): string {
  return `/api/v1/problems/${slug}/files/${sha256}`;
}
