/** The `jest` object: mock functions and fake timers. */
import type { Clock } from "@sinonjs/fake-timers";
import type { ModuleMocker } from "jest-mock";
import { guarded } from "./built-ins.ts";
import { loadFakeTimers, loadMock } from "./libraries.cjs";

type Moment = number | Date;

let moduleMocker: ModuleMocker | undefined;
let fakeClock: Clock | undefined;

function mocker(): ModuleMocker {
  return (moduleMocker ??= guarded(() => new (loadMock().ModuleMocker)(globalThis)));
}

function clock(): Clock {
  if (!fakeClock) throw new Error("The timers are not fake: call jest.useFakeTimers() first");
  return fakeClock;
}

function useRealTimers(): void {
  fakeClock?.uninstall();
  fakeClock = undefined;
}

function useFakeTimers({ now = Date.now() }: { now?: Moment } = {}): typeof jest {
  useRealTimers();
  fakeClock = guarded(loadFakeTimers).install({ now, loopLimit: 100_000 });
  return jest;
}

function mockModule(): never {
  throw new Error("Modules can't be mocked here. Use jest.fn or jest.spyOn");
}

export const jest: object = {
  fn: (...values: Parameters<ModuleMocker["fn"]>) => mocker().fn(...values),
  spyOn: (...values: [never, never]): unknown => mocker().spyOn(...values),
  replaceProperty: (...values: [never, never, never]) => mocker().replaceProperty(...values),
  isMockFunction: (value: unknown) => mocker().isMockFunction(value),
  mocked: (value: unknown) => value,
  clearAllMocks: () => moduleMocker?.clearAllMocks(),
  resetAllMocks: () => moduleMocker?.resetAllMocks(),
  restoreAllMocks: () => moduleMocker?.restoreAllMocks(),
  mock: mockModule,
  doMock: mockModule,
  // The problem's own limit holds.
  setTimeout: () => jest,

  useFakeTimers,
  useRealTimers,
  advanceTimersByTime: (ms: number) => void clock().tick(ms),
  advanceTimersByTimeAsync: (ms: number) => clock().tickAsync(ms),
  advanceTimersToNextTimer: () => void clock().next(),
  advanceTimersToNextTimerAsync: () => clock().nextAsync(),
  runAllTicks: () => clock().runMicrotasks(),
  runAllTimers: () => void clock().runAll(),
  runAllTimersAsync: () => clock().runAllAsync(),
  runOnlyPendingTimers: () => void clock().runToLast(),
  runOnlyPendingTimersAsync: () => clock().runToLastAsync(),
  clearAllTimers: () => fakeClock?.reset(),
  getTimerCount: () => clock().countTimers(),
  setSystemTime: (now: Moment) => clock().setSystemTime(now),
  now: () => Date.now(),
};
