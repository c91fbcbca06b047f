import { useEffect, useEffectEvent, useRef, useState, type RefObject } from "react";
import useSWRImmutable from "swr/immutable";
import type { Problem } from "#core/api/problems.ts";
import type { Program } from "#core/judging/program.ts";
import { useSiteLocale } from "../../i18n/locale.ts";
import type { Editor, MountEditor } from "../editor.ts";
import type { Assistant } from "./assistant.ts";
import type { Mark } from "./marks.ts";

/** Call it after the effect that mounts the editor. It gives the first mistake that is marked. */
export function useAssistant(
  editor: RefObject<Editor | undefined>,
  mount: MountEditor | undefined,
  problem: Problem | undefined,
  { language, source }: Program,
): Mark | undefined {
  const locale = useSiteLocale();
  const { data } = useSWRImmutable(mount && problem && "assistant", () => import("./assistant.ts"));
  const assistant = useRef<Assistant>(undefined);
  const [first, setFirst] = useState<Mark>();

  const start = useEffectEvent(() => {
    if (!editor.current || !problem) return undefined;
    const onMarks = (marks: Mark[]): void => setFirst(marks[0]);
    return data?.assist(editor.current, { problem, language, locale, onMarks });
  });
  useEffect(() => {
    const started = (assistant.current = start());
    return () => {
      started?.stop();
      setFirst(undefined);
    };
  }, [data, mount, language, locale]);
  useEffect(() => assistant.current?.read(source), [data, mount, language, locale, source]);
  return first;
}
