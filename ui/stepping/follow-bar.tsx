import { ChevronsLeft, ChevronsRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { useMemo, type ReactNode } from "react";
import { Select } from "../controls/field.tsx";
import { JumpButton } from "./controls.tsx";
import { changeOf, type Run, type Variable } from "./jumps.ts";
import { nearest, type Direction } from "./outline.ts";
import { shortened } from "./value-text.ts";

/** A variable, or a line by its number. With neither, the current line. */
export type Followed = Variable | number | undefined;

interface FollowBarProps {
  run: Run;
  source: string;
  index: number;
  variables: Variable[];
  followed: Followed;
  onFollow: (followed: Followed) => void;
  onGo: (index: number) => void;
}

/** Jumps between the visits of a line, or the changes of a variable. */
export function FollowBar(props: FollowBarProps): ReactNode {
  const { run, source, index, variables, followed, onFollow, onGo } = props;
  const t = useTranslations("stepping.follow");
  const variable = typeof followed === "object" ? followed : undefined;
  const line = typeof followed === "number" ? followed : run.replay.steps[index]?.line;
  const idOf = ({ calledAt, name }: Variable): string => `${calledAt} ${name}`;
  const offered = new Map([...variables, variable ?? []].flat().map((one) => [idOf(one), one]));
  const lineOptions = useMemo(() => {
    const texts = source.split(/\r\n?|\n/);
    return [...run.outline.visits.keys()]
      .sort((a, b) => a - b)
      .map((number) => (
        <option key={number} value={number}>
          {t("line", { line: number, code: shortened(texts[number - 1]?.trim() ?? "", 40) })}
        </option>
      ));
  }, [run, source, t]);

  // Finding a change replays part of the run, and the workspace renders on every key.
  const [last, next] = useMemo(() => {
    const targetOf = (direction: Direction): number | undefined =>
      variable
        ? changeOf(run, variable, index, direction)
        : nearest(run.outline.visits.get(line ?? 0), index, direction);
    return [targetOf(-1), targetOf(1)];
  }, [run, variable, line, index]);
  const what = variable ? "change" : "visit";
  return (
    <div className="flex gap-1">
      <Select
        aria-label={t("label")}
        className="w-0 grow truncate"
        value={variable ? idOf(variable) : String(typeof followed === "number" ? followed : "")}
        onChange={({ target: { value } }) =>
          onFollow(offered.get(value) ?? (value === "" ? undefined : Number(value)))
        }
      >
        <option value="">{t("thisLine")}</option>
        <optgroup label={t("variables")}>
          {[...offered].map(([id, { name }]) => (
            <option key={id} value={id}>
              {t("variable", { name })}
            </option>
          ))}
        </optgroup>
        <optgroup label={t("lines")}>{lineOptions}</optgroup>
      </Select>
      <JumpButton label={t(`${what}.last`)} icon={ChevronsLeft} to={last} onGo={onGo} />
      <JumpButton label={t(`${what}.next`)} icon={ChevronsRight} to={next} onGo={onGo} />
    </div>
  );
}
