import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";
import { Section } from "../controls/section.tsx";
import { TextBlock } from "../results/text-block.tsx";

export function GivenFiles({ files }: Pick<Problem, "files">): ReactNode {
  const t = useTranslations("learning");
  if (!files) return null;
  return (
    <Section title={t("files")} lead={t("filesLead")}>
      {files.map(({ name, start, url }) => {
        const download = (
          <a href={url} download={name} className="link underline">
            <bdi>{name}</bdi>
          </a>
        );
        return <TextBlock key={name} label={download} text={start} />;
      })}
    </Section>
  );
}
