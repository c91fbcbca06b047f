/** Past either of these a recorder stops the program, and the trace is `truncated`. */
export const MAX_STEPS: number = 60_000;
export const MAX_TRACE_BYTES: number = 16 * 2 ** 20;

/** A longer string or text keeps its start. */
export const MAX_TEXT_LENGTH: number = 1000;

/** An object's further items are left out, and its `size` says how many it has. */
export const MAX_ITEMS: number = 10_000;

/**
 * Objects refer to one another by id, so depth costs nothing and has no limit of its own. One step
 * brings at most this many new objects, nearest to the variables first. The rest are `{text: "…"}`.
 */
export const MAX_NEW_OBJECTS: number = 5000;

/** Of the cells that were read between two steps, the last are kept. */
export const MAX_READS: number = 16;
