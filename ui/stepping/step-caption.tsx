import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { stepBefore, type Run } from "./jumps.ts";
import { CodeText } from "./picture-view.tsx";
import { shortened, textOf, type Heap } from "./value-text.ts";

/** One sentence on what is happening at a step. */
export function StepCaption(props: { run: Run; index: number; heap: Heap }): ReactNode {
  const { run, index, heap } = props;
  const t = useTranslations("stepping.caption");
  const { steps } = run.replay;
  const step = steps[index];
  if (!step) return t("end");
  const { line } = step;
  const call = run.outline.calls[index];
  const name = call?.name ?? "";
  const asCode = (text: string) => (): ReactNode => (
    <code dir="ltr" className="font-semibold">
      <CodeText text={shortened(text, 80)} />
    </code>
  );
  if (step.throw !== undefined)
    return (
      <span className="text-bad">{t.rich("throws", { line, error: asCode(step.throw) })}</span>
    );
  if (step.return !== undefined) {
    if (!call?.parent) return t("fileEnds");
    return t.rich("returns", { name: asCode(name), value: asCode(textOf(step.return, heap)) });
  }
  if (step.call !== undefined) return t.rich("called", { name: asCode(name) });
  const ran = steps[stepBefore(run, index)];
  return ran && ran.call === undefined ? t("ran", { ran: ran.line, line }) : t("next", { line });
}
