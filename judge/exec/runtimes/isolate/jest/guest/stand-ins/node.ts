/** Stands in for the few things that Jest's packages take from those that need Node. */
import { isObject } from "../built-ins.ts";
import { formats } from "../environment.ts";

// Of jest-util.

export const isPromise = (value: unknown): boolean =>
  isObject(value) && typeof value.then === "function";

export const pluralize = (word: string, count: number): string =>
  `${count} ${word}${count === 1 ? "" : "s"}`;

export const convertDescriptorToString = (title: unknown): string =>
  String(typeof title === "function" ? title.name : title);

export const ErrorWithStack = Error;

// Of jest-message-util. The runner finds a failure's lines itself.

export const formatExecError = String;
export const formatStackTrace = (): string => "";
export const separateMessageFromStack = (): object => ({});

// Of node:util.

export const format = (...values: unknown[]): string => formats.format(...values);
