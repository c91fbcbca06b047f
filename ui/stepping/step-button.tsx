import { Footprints } from "lucide-react";
import { useTranslations } from "next-intl";
import type { MouseEventHandler, ReactNode } from "react";
import type { Transcript } from "#core/judging/transcript.ts";
import type { Input, Value } from "#core/values/value.ts";
import { Button } from "../controls/button.tsx";

export interface SteppedTest {
  input: Input;
  /** A test of the learner's own has none until it has been run. */
  expected?: Value;
  /** Of the run that was judged. A trace doesn't tell what was typed from what was printed. */
  transcript?: Transcript;
}

/** Undefined where a run can't be recorded. */
export type OnStep = ((test: SteppedTest) => void) | undefined;

export function StepButton({
  onClick,
}: {
  onClick: MouseEventHandler<HTMLButtonElement>;
}): ReactNode {
  const t = useTranslations("stepping");
  return (
    <Button icon={Footprints} busy={false} className="justify-self-start" onClick={onClick}>
      {t("title")}
    </Button>
  );
}
