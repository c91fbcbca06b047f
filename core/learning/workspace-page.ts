/**
 * A problem's page has a common part, which is rendered once for all who see the same, and a
 * personal part, which is put into each copy.
 */
import type { Role } from "../accounts/account.ts";
import type { AccountWork, Draft } from "../api/my-work.ts";
import type { Hints, Problem } from "../api/problems.ts";

export interface WorkspaceData {
  problem: Problem;
  hints: Hints;
  account: AccountWork | undefined;
}

/** Takes the viewer's place while the common part is rendered. */
export interface StandIn {
  role: Role;
  /** Random, so that no author's text holds it. */
  renderId: string;
}

/** Drafts without their code, which are enough to lay the page out. */
export interface WorkOutline {
  outline: Draft[];
}

export interface CommonPart extends Omit<WorkspaceData, "account"> {
  viewer: StandIn | undefined;
  account: WorkOutline | undefined;
}

export interface PersonalPart {
  id: string;
  name: string;
  drafts: Draft[];
}

/** Of the element that holds the personal part, as JSON. */
export const PERSONAL_PART_ID = "personal-part";

/** Names, to the pages, the common part that they are to render. */
export const RENDER_ID_HEADER = "x-mizan-render-id";

/** What marks the places of the viewer's id and name in the common part's HTML. */
export function blanksOf(renderId: string): { id: string; name: string } {
  return { id: `${renderId}-id`, name: `${renderId}-name` };
}

export function seemsPhone(userAgent: string | null | undefined): boolean {
  return /Mobi|Android/.test(userAgent ?? "");
}
