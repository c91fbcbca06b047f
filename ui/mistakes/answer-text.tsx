import type { ReactNode } from "react";

/** The server has sanitized it. Its language is its writer's, and need not be the page's. */
export function AnswerText({ html }: { html: string }): ReactNode {
  return <div dir="auto" className="prose min-w-0" dangerouslySetInnerHTML={{ __html: html }} />;
}
