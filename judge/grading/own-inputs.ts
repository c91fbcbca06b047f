/** The inputs that a caller gives in place of a problem's tests. */
import type { Message } from "#core/messages/message.ts";
import type { Test } from "#core/problems/problem.ts";

export function ownTestAt(index: number): Pick<Test, "name" | "visibility"> {
  return { name: `input-${index + 1}`, visibility: "visible" };
}

export function inOwnInput(index: number, reason: Message): Message {
  return { key: "judge.inInput", params: { number: index + 1, reason } };
}
