import type { Trials } from "./symptoms.ts";

export interface Diagnosed {
  /** The same for those that fail the tests alike. */
  digest: string;
  /** Of its own small failing input. */
  inputKey: string | null;
  trials: Trials;
}

/**
 * Those that fail the same tests and the same shared inputs. An input counts once all who could be
 * told apart by it have been tried on it, so that no group falls to pieces meanwhile.
 */
export function groupAlike<Member extends Diagnosed>(
  members: Member[],
  sharedKeys: string[],
): Member[][] {
  return [...Map.groupBy(members, ({ digest }) => digest).values()].flatMap((alike) => {
    const keys = sharedKeys.filter((key) => alike.every(({ trials }) => key in trials));
    const groups = Map.groupBy(alike, ({ trials, inputKey }) => {
      // Nobody else is known to fail an input for which there was no room.
      const unshared = inputKey !== null && !sharedKeys.includes(inputKey) && inputKey;
      return [unshared, ...keys.map((key) => trials[key])].join();
    });
    return [...groups.values()];
  });
}
