import type { Prisma } from "#prisma/generated/client.ts";
import type { Database, Transaction } from "../platform/database/database.ts";
import { claimJudging, type FullJudging } from "../platform/database/statements/judgings.ts";
import type { Site } from "../platform/site/site.ts";
import { writeOn } from "./judging-ref.ts";

const LEASE_MS = 30_000;
const MAX_FAULTS = 3;

/** The right to judge. It lapses when someone else claims the judging and raises `attempt`. */
export interface Lease {
  id: string;
  attempt: number;
}

export type Claim = FullJudging;

/** Those of the judgings that are still waiting. */
export async function claim(tx: Transaction, judgings: { id: string }[]): Promise<Claim[]> {
  const claims = await Array.fromAsync(judgings, ({ id }) => claimJudging(tx, id, leaseEnd()));
  return claims.filter((one) => one !== undefined);
}

async function updateUnderLease(
  db: Transaction,
  { id, attempt }: Lease,
  data: Prisma.JudgingUpdateManyMutationInput,
): Promise<void> {
  await db.judging.updateMany({ where: { id, attempt, status: "judging" }, data });
}

export function keepRenewing({ db, log }: Site, leases: Claim[]): Disposable {
  return setInterval(() => {
    for (const lease of leases) {
      writeOn(db, lease, (tx) => updateUnderLease(tx, lease, { leaseEndsAt: leaseEnd() })).catch(
        (error: unknown) => {
          log.warn({ err: error, judging: lease.id }, "A lease could not be renewed");
        },
      );
    }
  }, LEASE_MS / 3);
}

/** After a fault of ours the judging waits again, or has failed if that was its last try. */
export async function giveUp(db: Database, lease: Lease & { faults: number }): Promise<void> {
  const faults = lease.faults + 1;
  const status = faults < MAX_FAULTS ? "queued" : "failed";
  await updateUnderLease(db, lease, { status, faults, leaseEndsAt: null });
}

/** After an outage the judging waits again, however often that happens. */
export async function handBack(db: Database, lease: Lease): Promise<void> {
  await updateUnderLease(db, lease, { status: "queued", leaseEndsAt: null });
}

function leaseEnd(): Date {
  return new Date(Date.now() + LEASE_MS);
}
