import { useEffect, type ReactNode } from "react";
import { markPageStale } from "../api/stale-page.ts";
import { Card } from "../controls/page.tsx";
import { useRound } from "./round-frame.tsx";

export interface DescriptionProps {
  markdown: string;
  /** Sanitized by the server. */
  html: string;
}

/** The HTML is too long to poll, so the page is read again when the round's Markdown changes. */
export function Description({ markdown, html }: DescriptionProps): ReactNode {
  const { description } = useRound().round;
  useEffect(() => {
    if (description !== markdown) markPageStale();
  }, [description, markdown]);
  if (html === "") return null;
  return (
    <Card className="p-4 sm:p-5">
      <div dir="auto" className="prose" dangerouslySetInnerHTML={{ __html: html }} />
    </Card>
  );
}
