import { z } from "zod";
import { COMMENT_LIMITS } from "../comments/limits.ts";
import { slugSchema } from "../problems/manifest.ts";
import { idSchema, inputSchema, instantSchema, pageQuerySchema } from "./common.ts";
import { attemptSchema } from "./submissions.ts";

const personSchema = z.object({ id: z.string(), name: z.string() });

export const commentTextSchema = z
  .string()
  .max(COMMENT_LIMITS.text)
  .trim()
  .min(1)
  .describe("Markdown. HTML stays text, and an image becomes a link");

export const newCommentSchema = z.object({
  text: commentTextSchema,
  line: z.int().min(1).nullish().describe("From 1. Without it, the comment is on the whole"),
  after: idSchema
    .nullish()
    .describe("The last comment that was read. If a colleague has answered since, 409"),
  announce: z.boolean().optional().describe("Staff, in a contest: tell everyone this text too"),
});
export type NewComment = z.infer<typeof newCommentSchema>;

export const questionSchema = attemptSchema.extend({
  text: commentTextSchema,
  input: inputSchema.optional().describe("One that the code fails on. At most 64 KB"),
  classId: idSchema.optional().describe("Whose staff to ask, for a learner in several classes"),
});
export type Question = z.infer<typeof questionSchema>;

export const upToSchema = z.object({ upTo: idSchema.describe("The last comment that was read") });

const commentSchema = z.object({
  id: z.string(),
  author: personSchema.nullable().describe("Null if they were erased"),
  isByStaff: z.boolean(),
  line: z.int().nullable(),
  text: z.string(),
  html: z.string(),
  isAnnounced: z.boolean(),
  at: instantSchema,
});
export type Comment = z.infer<typeof commentSchema>;

export const inboxRowSchema = z.object({
  id: z.string(),
  side: z.enum(["learner", "staff"]).describe("The caller's"),
  problem: z.string(),
  problemTitle: z.string(),
  submissionId: z.string().nullable().describe("Null for a question"),
  learner: personSchema,
  className: z.string(),
  isUnread: z.boolean(),
  isWaiting: z.boolean().describe("The learner has written, and staff have yet to answer"),
  answeredBy: z.string().nullable(),
  readers: z
    .array(z.object({ name: z.string(), at: instantSchema }))
    .describe("For staff: colleagues who have opened it while it waits"),
  last: z.object({ id: z.string(), author: z.string().nullable(), excerpt: z.string() }),
  at: instantSchema.describe("Of the last comment"),
});
export type InboxRow = z.infer<typeof inboxRowSchema>;

export const commentsSchema = z.object({
  rows: z.array(commentSchema).describe("Oldest first"),
  side: inboxRowSchema.shape.side,
  conversation: inboxRowSchema.nullable().describe("Null until the first comment"),
  isWithheld: z.boolean().describe("From the learner, until their result is released"),
  mayWrite: z.boolean(),
  mayAnnounce: z.boolean(),
});
export type Comments = z.infer<typeof commentsSchema>;

export const conversationSchema = commentsSchema.extend({
  conversation: inboxRowSchema,
  language: z.string(),
  source: z.string().optional().describe("What went along with a question"),
  input: inputSchema.optional(),
});
export type Conversation = z.infer<typeof conversationSchema>;

export const inboxQuerySchema = pageQuerySchema.extend({
  show: z.enum(["all", "waiting", "unread"]).default("all").describe("Waiting: oldest first"),
  problem: slugSchema.optional().describe("Only your own conversations, on this problem"),
});
export type InboxQuery = z.infer<typeof inboxQuerySchema>;

export const unreadSchema = z.object({
  count: z.int().describe("Of conversations, up to 100"),
  problems: z.array(z.string()).describe("On which staff have written to you"),
});
export type Unread = z.infer<typeof unreadSchema>;

export const askableSchema = z.object({ rows: z.array(personSchema) });
export type Askable = z.infer<typeof askableSchema>;

export const savedReplySchema = z.object({ id: z.string(), text: z.string() });
export type SavedReply = z.infer<typeof savedReplySchema>;
