/** What follows an accepted launch: whose account it is, what it opens, and signing in. */
import { z } from "zod";
import { credentialsSchema } from "#core/accounts/account.ts";
import { signInNameOf } from "#core/accounts/login.ts";
import { idSchema } from "#core/api/common.ts";
import { roundSettingsSchema, type RoundSettings } from "#core/api/rounds.ts";
import { parseOrRefuse } from "#core/messages/parse.ts";
import { isRefusal, Refusal } from "#core/messages/refusal.ts";
import { deadlineFromField } from "#core/rounds/clock-fields.ts";
import { requireActor } from "#server/accounts/access.ts";
import { identify } from "#server/accounts/identify.ts";
import { advance, destinationOf, openSessionFor } from "#server/lti/launch/advance.ts";
import { chooseRound, deepLinkTo, makeRound } from "#server/lti/launch/choose.ts";
import type { Launch } from "#server/lti/launch/claims.ts";
import { copyOriginal } from "#server/lti/launch/copy.ts";
import { getChoices } from "#server/lti/launch/get-choices.ts";
import {
  freshlySignedIn,
  isUntouched,
  joinByPassword,
  joinBySession,
} from "#server/lti/launch/join-account.ts";
import { requireUnfinished } from "#server/lti/launch/tickets.ts";
import type { Caller } from "#server/platform/site/site.ts";
import { Reply } from "../api/http/reply.ts";
import { choosePage } from "./pages/choose.ts";
import { pageReply, redirect, translator, type Page } from "./pages/page-reply.ts";
import {
  joinPage,
  notePage,
  offerToJoin,
  openPage,
  returnPage,
  sessionPage,
  type View,
} from "./pages/steps.ts";
import type { Visit } from "./visit.ts";

const copySchema = z.object({ firstDay: z.iso.date().startsWith("2") });

interface Context {
  visitor: Caller;
  launch: Launch;
  headers: Headers;
  view: View;
}

export async function takeStep(
  visit: Visit,
  launch: Launch,
  ticket: string,
  step: string | null,
): Promise<Reply> {
  const { request, fields, isFramed } = visit;
  // The page that names a refusal must be in this language too.
  const locale = (visit.caller.locale = launch.locale ?? visit.caller.locale);
  const view = { t: translator(locale), locale, ticket, isFramed, fields };
  const context = { visitor: visit.caller, launch, headers: request.headers, view };
  if (step !== "open") await requireUnfinished(visit.caller.site, launch);
  const answer = await answerTo(context, step);
  return answer instanceof Reply ? answer : pageReply(locale, answer);
}

async function answerTo(context: Context, step: string | null): Promise<Page | Reply> {
  const { visitor, launch, headers, view } = context;
  switch (step) {
    case "askToJoin":
      return joinPage(view, launch.person.email ?? "");
    case "askForSession": {
      const user = await freshlySignedIn(visitor.site, headers);
      return sessionPage(view, user && `${user.name} (${signInNameOf(user.email)})`);
    }
    case "joinByPassword":
      try {
        const credentials = parseOrRefuse(credentialsSchema, Object.fromEntries(view.fields));
        await joinByPassword(visitor, launch, credentials);
      } catch (refusal) {
        if (!isRefusal(refusal)) throw refusal;
        return { ...joinPage(view, ""), refusal };
      }
      return proceed(context, step);
    case "joinBySession":
      await joinBySession(visitor.site, launch, headers);
      // The platform takes a deep link only from its own frame, which this window is not.
      if (launch.deepLinking) return notePage(view.t("joined"), view.t("backToLms"));
      return proceed(context, step);
    default:
      return proceed(context, step);
  }
}

async function proceed(context: Context, step: string | null): Promise<Page | Reply> {
  const { visitor, launch, view } = context;
  const reached = await advance(visitor, launch, step === "separate");
  if (reached.next === "join") return joinPage(view, launch.person.email ?? "");
  if (reached.next === "open") return open(context, reached.caller, reached.roundId, step);
  const { caller } = reached;
  if (step !== "choose" && step !== "make" && step !== "copy") return offerChoices(context, caller);
  try {
    if (step === "copy") {
      const { firstDay } = parseOrRefuse(copySchema, Object.fromEntries(view.fields));
      await copyOriginal(caller, launch, firstDay);
      return await proceed(context, null);
    }
    const chosen = await (step === "make"
      ? makeRound(caller, launch, settingsIn(view.fields))
      : chooseRound(caller, launch, parseOrRefuse(idSchema, view.fields.get("round"))));
    if (!launch.deepLinking) return await proceed(context, null);
    return returnPage(
      view.t,
      launch.deepLinking.returnUrl,
      await deepLinkTo(caller, launch, chosen),
    );
  } catch (refusal) {
    if (!isRefusal(refusal)) throw refusal;
    return { ...(await offerChoices(context, caller)), refusal };
  }
}

async function offerChoices({ launch, view }: Context, caller: Caller): Promise<Page> {
  const foot = (await mayJoin(caller, launch)) && offerToJoin(view);
  return choosePage(view, launch, await getChoices(caller, launch), foot);
}

async function open(
  { launch, headers, view }: Context,
  caller: Caller,
  roundId: string,
  step: string | null,
): Promise<Page | Reply> {
  const { title, path } = await destinationOf(caller, roundId);
  if (view.isFramed) return openPage(view, title, await mayJoin(caller, launch));
  try {
    return redirect(path, (await openSessionFor(caller, launch, headers)).getSetCookie());
  } catch (error) {
    // Someone who has closed the window may press the button again, and needs no new session.
    const current = step === "open" && (await identify(caller.site, headers));
    if (current && current.id === caller.actor?.id) return redirect(path);
    throw error;
  }
}

function mayJoin(caller: Caller, { issuer }: Launch): Promise<boolean> {
  return isUntouched(caller.site.db, requireActor(caller).id, issuer);
}

function settingsIn(fields: URLSearchParams): RoundSettings {
  const problems = fields.getAll("problem").map((slug) => ({ slug }));
  if (problems.length === 0) throw new Refusal("invalid", { key: "errors.ltiNoProblem" });
  const { title, timeZone = "", startsAt, endsAt: at = "" } = Object.fromEntries(fields);
  const times = { timeZone, startsAt, endsAt: deadlineFromField({ at, timeZone }) };
  const usual = { kind: "assignment", feedback: "guided" };
  return parseOrRefuse(roundSettingsSchema, { ...usual, title, problems, ...times });
}
