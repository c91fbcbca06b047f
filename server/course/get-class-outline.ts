import type { ClassOutline } from "#core/api/course.ts";
import { clockTime } from "#core/rounds/calendar.ts";
import { lastClose } from "#core/rounds/window.ts";
import { requireMember } from "../classes/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { mayCloseAfter } from "../rounds/unended-rounds.ts";

export async function getClassOutline(caller: Caller, classId: string): Promise<ClassOutline> {
  const { db } = caller.site;
  await requireMember(caller, classId, "instructor");
  const where = { classId };
  const now = new Date();
  const first = await db.round.findFirst({ where, orderBy: { startsAt: "asc" } });
  const recent = await db.round.findMany({
    where: { classId, ...mayCloseAfter(now) },
    omit: { description: true },
    include: { extensions: { orderBy: { endsAt: "desc" }, take: 1 } },
  });
  return {
    firstDay: first ? clockTime(first.startsAt, first.timeZone).slice(0, 10) : undefined,
    rounds: await db.round.count({ where }),
    unendedRounds: recent.filter((round) => lastClose(round, round.extensions) > now).length,
    members: await db.membership.count({ where }),
    conversations: await db.conversation.count({ where }),
    paths: await db.studyPath.count({ where }),
  };
}
