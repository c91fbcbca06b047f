import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { TestRow } from "#core/api/tests.ts";
import type { KindName } from "#core/problems/problem.ts";
import { editorOf } from "../../kinds/editors.ts";

interface TestValuesProps {
  test: Pick<TestRow, "input" | "expected">;
  kind: KindName;
}

/** An input and its answer on one line. */
export function TestValues({ test, kind }: TestValuesProps): ReactNode {
  const t = useTranslations("authoring.tests");
  const show = editorOf(kind).showOnOneLine ?? String;
  const [input, expected] = [test.input, test.expected].map((json) => json && show(json));
  return (
    <p dir="ltr" className="text-muted flex w-fit max-w-full gap-2 font-mono text-xs leading-5">
      <span className="truncate">{input}</span>
      <span aria-hidden>→</span>
      <bdi className="text-ink max-w-[45%] shrink-0 truncate">{expected ?? t("unanswered")}</bdi>
    </p>
  );
}
