import type { ReactNode } from "react";
import { load, pageCaller } from "#app/_pages/caller.ts";
import { titled } from "#app/_pages/metadata.ts";
import type { PageProps } from "#app/_pages/props.ts";
import { describeStep } from "#server/sign-on/describe-step.ts";
import { FailedSignOn } from "#ui/sign-on/failed-sign-on.tsx";
import { JoinForm } from "#ui/sign-on/join-form.tsx";

export const generateMetadata = titled("accounts.signOn.title");

export default async function SignOnPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { join = "", failure = "" } = await searchParams;
  const step = await load(describeStep, { join: String(join), failure: String(failure) });
  if ("email" in step) return <JoinForm token={String(join)} {...step} />;
  const { actor, locale } = await pageCaller();
  const back = actor ? step.next : `/${locale}/sign-in?next=${encodeURIComponent(step.next)}`;
  return <FailedSignOn cause={step.fault} back={back} />;
}
