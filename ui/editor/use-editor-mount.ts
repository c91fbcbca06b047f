import useSWRImmutable from "swr/immutable";
import { useHydrated } from "../browser/use-hydrated.ts";
import { useMediaQuery } from "../browser/use-media-query.ts";
import type { MountEditor } from "./editor.ts";
import { loadEditor } from "./load-editor.ts";

interface EditorMount {
  /** Undefined until the editor's code has arrived. */
  mount: MountEditor | undefined;
  failure: unknown;
  isTouch: boolean;
}

export function useEditorMount(): EditorMount {
  const isTouch = useMediaQuery("(pointer: coarse)", false);
  const { data, error } = useSWRImmutable<{ mount: MountEditor }, unknown>(
    useHydrated() ? ["editor", isTouch] : null,
    async () => ({ mount: await loadEditor(isTouch) }),
  );
  return { mount: data?.mount, failure: error, isTouch };
}
