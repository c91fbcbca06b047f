import { emailOrLoginSchema, emailSchema, nameSchema } from "#core/accounts/account.ts";
import { signInNameOf } from "#core/accounts/login.ts";
import type { Column } from "#core/accounts/roster-columns.ts";
import type { RosterQuery } from "#core/api/rosters.ts";
import type { Message } from "#core/messages/message.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { toLatinDigits } from "#core/values/digits.ts";
import { MAX_MEMBERS } from "../classes/members.ts";
import type { Row } from "../content/delimited.ts";
import { givesAddress } from "./columns.ts";
import { readTable, shown } from "./table.ts";

const MAX_CELL_LENGTH = 254;

export interface RosterLearner {
  line: number;
  name: string | undefined;
  /** The account's address: made from the login where there is no email. */
  email: string;
  /** As it is typed to sign in. */
  login: string | undefined;
  listing: { login?: string; studentId?: string; lmsId?: string; section?: string };
}

export interface Skipped {
  line: number;
  reason: Message;
}

interface Roster {
  learners: RosterLearner[];
  skipped: Skipped[];
}

type Choices = Pick<RosterQuery, "sheet" | "headingLine" | "columns">;

/** A row with neither email nor login is skipped and listed. A wrong one refuses the whole file. */
export async function readRoster(file: Uint8Array, chosen: Choices = {}): Promise<Roster> {
  const { rows, ...table } = await readTable(file, chosen);
  const columns = chosen.columns ?? table.columns;
  if (!columns.some(givesAddress)) throw new Refusal("invalid", { key: "errors.rosterNoHeadings" });
  if (rows.length > MAX_MEMBERS) {
    throw new Refusal("too_large", { key: "errors.classFull", params: { limit: MAX_MEMBERS } });
  }

  const learners = new Map<string, RosterLearner>();
  const skipped: Skipped[] = [];
  for (const row of rows) {
    const { line, cells } = row;
    const learner = learnerIn(row, columns);
    const earlier = learner && learners.get(learner.email);
    const skip = (key: string, params: Message["params"]): void =>
      void skipped.push({ line, reason: { key, params } });
    if (!learner) skip("errors.rosterNoAddress", { text: shown(cells.find(Boolean)) });
    else if (isTestStudent(learner)) skip("errors.rosterTestStudent", {});
    else if (earlier) skip("errors.rosterRepeats", { line: earlier.line });
    else learners.set(learner.email, learner);
  }
  if (learners.size === 0) throw new Refusal("invalid", { key: "errors.rosterEmpty" });
  return { learners: [...learners.values()], skipped };
}

function learnerIn({ line, cells }: Row, columns: Column[]): RosterLearner | undefined {
  const text = (column: Column): string | undefined => cells[columns.indexOf(column)] || undefined;
  const code = (column: Column): string | undefined => tidyCode(text(column) ?? "") || undefined;
  const refuse = (key: string, value: string): never => {
    throw new Refusal("invalid", { key, params: { line, value: shown(value) } });
  };

  const either = code("emailOrLogin");
  const email = code("email") ?? (either?.includes("@") ? either : undefined);
  const login = code("login") ?? (either?.includes("@") ? undefined : either);
  const given = email ?? login;
  if (given === undefined) return undefined;
  const loginAddress = emailOrLoginSchema.safeParse(login).data;
  const address = email ? emailSchema.safeParse(email).data : loginAddress;
  if (!address) return refuse(email ? "errors.rosterBadEmail" : "errors.rosterBadLogin", given);

  const whole = text("name") ?? text("sortableName")?.replace(/^(.+?), (.+)$/, "$2 $1");
  const halves = [text("firstName"), text("lastName")].filter(Boolean);
  const name = halves.length === 2 ? halves.join(" ") : (whole ?? halves[0]);
  if (name && !nameSchema.safeParse(name).success) return refuse("errors.rosterBadName", name);

  const listing = {
    login,
    studentId: code("studentId"),
    lmsId: code("lmsId"),
    section: text("section"),
  };
  const overlong = Object.values(listing).find((cell) => cell && cell.length > MAX_CELL_LENGTH);
  if (overlong) return refuse("errors.rosterLongCell", overlong);
  return { line, name, email: address, login: loginAddress && signInNameOf(loginAddress), listing };
}

/** Canvas lists the account behind its Student View. Its name is translated; its login is a hash. */
function isTestStudent({ name, login = "", listing }: RosterLearner): boolean {
  if (!listing.lmsId || listing.studentId) return false;
  return name === "Test Student" || /^[\da-f]{40}$/.test(login);
}

/** An address or an id: with Latin digits, and without direction marks, Brightspace's # or the .0 of 12.0. */
function tidyCode(text: string): string {
  return toLatinDigits(text)
    .replace(/\p{Cf}/gu, "")
    .replace(/^#/, "")
    .replace(/^(\d+)\.0$/, "$1");
}
