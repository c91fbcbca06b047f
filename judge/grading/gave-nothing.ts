import type { Message } from "#core/messages/message.ts";

/** For a wrong value that is how Python or JavaScript shows a missing `return`. */
export function gaveNothing(value?: string): Message | undefined {
  if (value !== "None" && value !== "undefined") return undefined;
  return { key: "judge.gaveNothing", params: { value } };
}
