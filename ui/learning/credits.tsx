import { useFormatter, useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Problem } from "#core/api/problems.ts";

const LICENCES: Record<string, string | undefined> = {
  cc0: "CC0",
  "cc by": "CC BY",
  "cc by-sa": "CC BY-SA",
};
const DESCRIBED = ["public domain", "educational", "permission", "unknown"] as const;

export function Credits({ credits }: Pick<Problem, "credits">): ReactNode {
  const t = useTranslations("learning.credits");
  const format = useFormatter();
  if (!credits) return null;
  const { authors, sources, license, rightsOwner, licenseText } = credits;
  const described = DESCRIBED.find((one) => one === license);
  const links = sources.map(({ name, url }) => (
    <a key={name} href={url} rel="noreferrer" className={url && "link underline"}>
      {name}
    </a>
  ));
  const licence = described ? t(`licences.${described}`) : (LICENCES[license] ?? license);
  const inFull = licenseText && (
    <details>
      <summary className="cursor-pointer">{licence}</summary>
      <p dir="auto" className="mt-2 whitespace-pre-line">
        {licenseText.replace(/(?<=\S)\n(?=\S)/g, " ")}
      </p>
    </details>
  );
  const rows = [
    [t("authors"), authors.length > 0 && format.list(authors)],
    [t("source"), links.length > 0 && format.list(links)],
    [t("rightsOwner"), rightsOwner],
    [t("licence"), inFull || licence],
  ] as const;
  return (
    <dl className="text-muted grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 border-t pt-4 text-xs">
      {rows
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={term} className="contents">
            <dt>{term}</dt>
            <dd className="wrap-anywhere">{value === inFull ? value : <bdi>{value}</bdi>}</dd>
          </div>
        ))}
    </dl>
  );
}
