import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { SqlDriverAdapter, Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { setTimeout as sleep } from "node:timers/promises";
import { giveWay } from "../../process/slices.ts";
import type { Adapter, AdapterFactory } from "../connections.ts";
import { codeOf, withOutages } from "../failures.ts";
import { statement } from "../statement.ts";
import { reuseStatements } from "./reuse-statements.ts";

const BUSY_TIMEOUT_MS = 10_000;
const LONG_STATEMENT_MS = 15;
const PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON";

/**
 * The stock adapter lets a plain write join another request's open transaction, and vanish with
 * its rollback; and its deferred transactions fail when another process writes first. This one
 * holds one lock over queries and transactions alike, and takes the write lock when it begins.
 */
export function sqliteAdapter(file: string): AdapterFactory {
  const stock = new PrismaBetterSqlite3({ url: file, timeout: BUSY_TIMEOUT_MS });
  return {
    provider: stock.provider,
    adapterName: stock.adapterName,
    async connect(): Promise<Adapter> {
      const connection = await stock.connect();
      await configure(connection);
      reuseStatements(connection);
      return withOutages(serialized(connection));
    },
  };
}

/** Turning WAL on fails at once, with no wait, while another process is migrating. */
async function configure(connection: SqlDriverAdapter): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      await connection.executeScript(PRAGMAS);
      return;
    } catch (error) {
      if (codeOf(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

function serialized(connection: SqlDriverAdapter): Adapter {
  const lock = new Mutex();
  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    queryRaw: (query) => lock.runExclusive(() => givingWayAfter(() => connection.queryRaw(query))),
    executeRaw: (query) =>
      lock.runExclusive(() => givingWayAfter(() => connection.executeRaw(query))),
    executeScript: (script) => lock.runExclusive(() => connection.executeScript(script)),
    dispose: () => lock.runExclusive(() => connection.dispose()),
    async startTransaction(): Promise<Transaction> {
      const release = await lock.acquire();
      try {
        await connection.executeRaw(statement("BEGIN IMMEDIATE"));
      } catch (error) {
        release();
        throw error;
      }
      return transactionOn(connection, release);
    },
  };
}

function transactionOn(connection: SqlDriverAdapter, release: () => void): Transaction {
  async function rollback(): Promise<void> {
    try {
      await connection.executeScript("ROLLBACK");
    } catch {
      // After a full disk or an I/O error, SQLite has rolled back by itself.
    } finally {
      release();
    }
  }

  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    // Tells Prisma that commit() and rollback() send their own statements.
    options: { usePhantomQuery: true },
    queryRaw: (query) => givingWayAfter(() => connection.queryRaw(query)),
    executeRaw: (query) => givingWayAfter(() => connection.executeRaw(query)),
    rollback,
    async commit(): Promise<void> {
      try {
        await givingWayAfter(() => connection.executeRaw(statement("COMMIT")));
      } catch (error) {
        await rollback();
        throw error;
      }
      release();
    },
  };
}

/** SQLite works on the site's thread, so other requests get a turn after a long statement. */
async function givingWayAfter<Result>(run: () => Promise<Result>): Promise<Result> {
  const startedAt = performance.now();
  const result = await run();
  if (performance.now() - startedAt > LONG_STATEMENT_MS) await giveWay();
  return result;
}
