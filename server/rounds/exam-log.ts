import type { IncomingMessage } from "node:http";
import { pageOf, type Paged } from "#core/api/common.ts";
import type { ExamEvent, ExamLogQuery } from "#core/api/exams.ts";
import { NO_EXAM } from "#core/rounds/exam.ts";
import { windowOf } from "#core/rounds/window.ts";
import { userMatching } from "../accounts/user-search.ts";
import type { Caller, Site } from "../platform/site/site.ts";
import { requireRound } from "./access.ts";
import { mayCloseAfter } from "./unended-rounds.ts";

/** Learners sign in while they wait for the start. */
const LOGGED_BEFORE_MS = 60 * 60_000;
/** For each learner and round, so that nobody can bury the log or fill the disk. */
const MAX_EVENTS = 200;
const MAX_CHARACTERS = 300;

export type Device = Pick<ExamEvent, "address" | "browser">;

/** Anyone can send X-Forwarded-For, so it is shown beside the address that connected, and not for it. */
export function deviceOf({ headers, socket }: IncomingMessage): Device {
  const peer = socket.remoteAddress?.replace(/^::ffff:/, "");
  const claimed = String(headers["x-forwarded-for"] ?? "").slice(-MAX_CHARACTERS);
  return {
    address: [claimed, peer].filter(Boolean).join(", "),
    browser: (headers["user-agent"] ?? "").slice(0, MAX_CHARACTERS),
  };
}

/** Adds a new session to the log of each exam that is open to its user, or soon will be. */
export async function logSignIn({ db }: Site, token: string, device: Device): Promise<void> {
  const session = await db.session.findUnique({ where: { token } });
  if (!session) return;
  const { userId, createdAt: at } = session;
  const own = { where: { userId } };
  const rounds = await db.round.findMany({
    where: {
      class: { members: { some: { userId, role: "learner" } } },
      startsAt: { lte: new Date(at.getTime() + LOGGED_BEFORE_MS) },
      ...mayCloseAfter(at, userId),
      NOT: NO_EXAM,
    },
    include: { extensions: own, examEvents: { ...own, select: { id: true } } },
  });
  const data = rounds
    .filter((round) => at < windowOf(round, round.extensions[0]).closesAt)
    .filter(({ examEvents }) => examEvents.length < MAX_EVENTS)
    .map(({ id }) => ({ roundId: id, userId, kind: "sign_in" as const, at, ...device }));
  if (data.length > 0) await db.$writeFor(userId, (tx) => tx.examEvent.createMany({ data }));
}

/** Newest first. */
export async function listExamEvents(
  caller: Caller,
  roundId: string,
  { learner, cursor, limit }: ExamLogQuery,
): Promise<Paged<ExamEvent>> {
  await requireRound(caller, roundId, "assistant");
  const events = await caller.site.db.examEvent.findMany({
    where: { roundId, id: { lt: cursor }, user: learner ? userMatching(learner) : undefined },
    orderBy: { id: "desc" },
    take: limit + 1,
    include: { user: { select: { id: true, name: true } } },
  });
  const rows = events.map(({ id, kind, at, user, address, browser }) => {
    return { id, kind, at: at.toISOString(), learner: user, address, browser };
  });
  return pageOf(rows, limit, ({ id }) => id);
}
