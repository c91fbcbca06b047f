import { v7 as newId } from "uuid";
import type { Question } from "#core/api/comments.ts";
import { COMMENT_LIMITS } from "#core/comments/limits.ts";
import { signatureOf } from "#core/kinds/kinds.ts";
import { Refusal } from "#core/messages/refusal.ts";
import { checkInput } from "#core/problems/input.ts";
import type { ProblemVersion } from "#core/problems/problem.ts";
import { stringifyJson } from "#core/values/json.ts";
import type { Input } from "#core/values/value.ts";
import { requireActor } from "../accounts/access.ts";
import type { Caller } from "../platform/site/site.ts";
import { checkSourceSize } from "../problems/check-program.ts";
import { findProblem } from "../problems/find-problem.ts";
import { findLanguage } from "../problems/languages.ts";
import { classesToAsk } from "./classes-to-ask.ts";
import { postOnce } from "./post-once.ts";
import { requireRoomToWait } from "./waiting.ts";

/** Nothing is run or submitted, so asking costs no try and tells no result. */
export async function ask(
  caller: Caller,
  question: Question,
  key?: string,
): Promise<{ id: string }> {
  const userId = requireActor(caller).id;
  const { text, language, source, classId } = question;
  checkSourceSize(source);
  findLanguage(caller.site.judge, language);
  const problem = await findProblem(caller, question.problem);
  const input = question.input && checkedInput(question.input, problem);
  const classes = await classesToAsk(caller, problem.slug);
  if (classes.length === 0) throw new Refusal("invalid", { key: "errors.nobodyToAsk" });
  const asked = classes.find(({ id }) => id === (classId ?? id));
  if (!asked) throw new Refusal("invalid", { key: "errors.notThatClass" }, { field: "classId" });

  const posted = await postOnce(caller, { text, key, side: "learner" }, async (tx, written) => {
    await requireRoomToWait(tx, userId, asked.id);
    const id = newId();
    const about = { userId, classId: asked.id, roundId: asked.roundId, problemSlug: problem.slug };
    const { id: conversationId } = await tx.conversation.create({
      data: { ...about, language, source, input, isWaiting: true, lastCommentId: id },
      select: { id: true },
    });
    await tx.comment.create({ data: { ...written, id, conversationId, isByStaff: false } });
    return { id, conversationId };
  });
  return { id: posted.conversationId };
}

function checkedInput(input: Input, problem: ProblemVersion): string {
  const limit = COMMENT_LIMITS.inputKb;
  if (Buffer.byteLength(stringifyJson(input)) > limit * 1024) {
    const reason = { key: "errors.askedInputTooLarge", params: { limit } };
    throw new Refusal("too_large", reason, { field: "input" });
  }
  const checked = checkInput(input, signatureOf(problem));
  if ("mistake" in checked) throw new Refusal("invalid", checked.mistake, { field: "input" });
  return checked.input;
}
