import { Footprints } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Input, Value } from "#core/values/value.ts";
import { Button } from "../controls/button.tsx";

export interface SteppedTest {
  input: Input;
  /** A test of the learner's own has none until it has been run. */
  expected?: Value;
}

/** Undefined where a run can't be recorded. */
export type OnStep = ((test: SteppedTest) => void) | undefined;

export function StepButton({ onClick }: { onClick: () => void }): ReactNode {
  const t = useTranslations("stepping");
  return (
    <Button icon={Footprints} busy={false} className="justify-self-start" onClick={onClick}>
      {t("title")}
    </Button>
  );
}
