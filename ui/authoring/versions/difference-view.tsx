import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Difference } from "#core/api/authoring.ts";
import type { PathTo } from "../../api/routes.ts";
import { FailureNotice, Loading } from "../../controls/notice.tsx";
import { DiffLines } from "../../results/diff-lines.tsx";
import { useFresh } from "../use-fresh.ts";

export function DifferenceView({ path }: { path: PathTo<Difference> }): ReactNode {
  const t = useTranslations("authoring");
  const { data, error } = useFresh(`GET ${path}`);
  if (!data) return error ? <FailureNotice failure={error} /> : <Loading />;

  const { files, tests, testsReordered } = data;
  const lineFor = (mark: string, test: Difference["tests"][number]["before"]): string[] => {
    if (!test) return [];
    const { visibility, weight, message } = test;
    const notes = [
      t(`tests.${visibility}`),
      weight !== undefined && t("tests.weighs", { weight }),
      message,
    ];
    const heading = `${test.name} (\u2068${notes.filter(Boolean).join(" · ")}\u2069)`;
    return [`${mark}${heading}  ${test.input}${test.expected ? ` → ${test.expected}` : ""}`];
  };
  const testLines = tests.flatMap(({ before, after }) => [
    ...lineFor("-", before),
    ...lineFor("+", after),
  ]);
  return (
    <div className="flex min-w-0 flex-col gap-2 text-sm">
      {tests.length > 0 && (
        <Lines
          title={t("versions.testsChanged", { count: tests.length })}
          lines={testLines}
          isOpen
        />
      )}
      {testsReordered && <p>{t("versions.reordered")}</p>}
      {files.map((file) => (
        <Lines key={file.path} title={file.path} lines={file.lines} isOpen={files.length <= 3} />
      ))}
      {files.length + tests.length === 0 && !testsReordered && (
        <p className="text-muted">{t("versions.noChange")}</p>
      )}
    </div>
  );
}

function Lines({
  title,
  lines,
  isOpen,
}: {
  title: string;
  lines: string[];
  isOpen: boolean;
}): ReactNode {
  return (
    <details open={isOpen} className="overflow-hidden rounded-lg border">
      <summary className="cursor-pointer px-3 py-2 font-medium -outline-offset-2">
        <bdi>{title}</bdi>
      </summary>
      <DiffLines lines={lines} />
    </details>
  );
}
