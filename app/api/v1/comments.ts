import { z } from "zod";
import {
  askableSchema,
  commentsSchema,
  commentTextSchema,
  conversationSchema,
  inboxQuerySchema,
  inboxRowSchema,
  newCommentSchema,
  questionSchema,
  savedReplySchema,
  unreadSchema,
  upToSchema,
} from "#core/api/comments.ts";
import { pagedSchema } from "#core/api/common.ts";
import { ask } from "#server/comments/ask.ts";
import { listClassesToAsk } from "#server/comments/classes-to-ask.ts";
import { closeConversation } from "#server/comments/close-conversation.ts";
import { getComments, getConversation } from "#server/comments/get-comments.ts";
import { listInbox } from "#server/comments/list-inbox.ts";
import { markRead } from "#server/comments/mark-read.ts";
import { commentOnSubmission, reply } from "#server/comments/post-comment.ts";
import { deleteSavedReply, listSavedReplies, saveReply } from "#server/comments/saved-replies.ts";
import { countUnread } from "#server/comments/unread.ts";
import { endpoint } from "../http/endpoint.ts";
import { idempotencySchema } from "../http/once.ts";
import { byId, bySlug } from "./params.ts";

const postedSchema = z.object({ id: z.string(), conversationId: z.string() });

export const commentEndpoints = [
  endpoint({
    route: "GET /api/v1/submissions/{id}/comments",
    summary: "Read a submission's comments, as its author or their class's staff",
    params: byId,
    response: commentsSchema,
    handle: (caller, { params }) => getComments(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/submissions/{id}/comments",
    summary: "Comment on a line of a submission, or on the whole",
    params: byId,
    headers: idempotencySchema,
    body: newCommentSchema,
    status: 201,
    response: postedSchema,
    handle: (caller, { params, body, headers }) =>
      commentOnSubmission(caller, params.id, body, headers["idempotency-key"]),
  }),
  endpoint({
    route: "GET /api/v1/problems/{slug}/classes-to-ask",
    summary: "List the classes whose staff you can ask about a problem",
    params: bySlug,
    response: askableSchema,
    handle: (caller, { params }) => listClassesToAsk(caller, params.slug),
  }),
  endpoint({
    route: "POST /api/v1/conversations",
    summary: "Ask your class's staff a question, with your code",
    headers: idempotencySchema,
    body: questionSchema,
    status: 201,
    response: z.object({ id: z.string() }),
    handle: (caller, { body, headers }) => ask(caller, body, headers["idempotency-key"]),
  }),
  endpoint({
    route: "GET /api/v1/conversations",
    summary: "List your inbox: your own conversations, and those of the classes that you staff",
    query: inboxQuerySchema,
    response: pagedSchema(inboxRowSchema),
    handle: (caller, { query }) => listInbox(caller, query),
  }),
  endpoint({
    route: "GET /api/v1/unread",
    summary: "Count your unread conversations",
    response: unreadSchema,
    handle: countUnread,
  }),
  endpoint({
    route: "GET /api/v1/conversations/{id}",
    summary: "Read a conversation",
    params: byId,
    response: conversationSchema,
    handle: (caller, { params }) => getConversation(caller, params.id),
  }),
  endpoint({
    route: "POST /api/v1/conversations/{id}/comments",
    summary: "Answer in a conversation",
    params: byId,
    headers: idempotencySchema,
    body: newCommentSchema,
    status: 201,
    response: postedSchema,
    handle: (caller, { params, body, headers }) =>
      reply(caller, params.id, body, headers["idempotency-key"]),
  }),
  endpoint({
    route: "POST /api/v1/conversations/{id}/read",
    summary: "Mark a conversation as read",
    params: byId,
    body: upToSchema,
    handle: (caller, { params, body }) => markRead(caller, params.id, body.upTo),
  }),
  endpoint({
    route: "POST /api/v1/conversations/{id}/close",
    summary: "Say that a conversation needs no answer",
    params: byId,
    body: upToSchema,
    handle: (caller, { params, body }) => closeConversation(caller, params.id, body.upTo),
  }),
  endpoint({
    route: "GET /api/v1/saved-replies",
    summary: "List your saved replies",
    response: z.object({ rows: z.array(savedReplySchema) }),
    handle: listSavedReplies,
  }),
  endpoint({
    route: "POST /api/v1/saved-replies",
    summary: "Save a reply to use again",
    body: z.object({ text: commentTextSchema }),
    status: 201,
    response: savedReplySchema,
    handle: (caller, { body }) => saveReply(caller, body.text),
  }),
  endpoint({
    route: "DELETE /api/v1/saved-replies/{id}",
    summary: "Delete one of your saved replies",
    params: byId,
    handle: (caller, { params }) => deleteSavedReply(caller, params.id),
  }),
];
