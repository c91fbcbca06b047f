import { isOnlyInMemory, readStored, useStored, writeStored } from "../browser/use-stored.ts";
import { useViewer } from "../shell/viewer.tsx";

interface Typed {
  text: string;
  line?: number;
  /** The last comment that was on show when typing began. */
  after?: string | null;
}

export interface Typing extends Typed {
  /** The browser can't keep it, so leaving must ask first. */
  isAtRisk: boolean;
  change: (changed: Partial<Typed>) => void;
  /** Once the site has it. What was typed while it was on its way stays. */
  clear: (sent: string) => void;
}

/** A comment that isn't sent yet is kept in the browser, through a reload or a new sign-in. */
export function useTyped(subject: string): Typing {
  const name = `comment:${useViewer()?.id ?? ""}:${subject}`;
  const typed = (useStored(name) as Typed | undefined) ?? { text: "" };
  const newest = (): Typed => (readStored(name) as Typed | undefined) ?? { text: "" };
  const write = (next: Typed): void => writeStored(name, next.text || next.line ? next : undefined);
  return {
    ...typed,
    isAtRisk: typed.text !== "" && isOnlyInMemory(name),
    change: (changed) => write({ ...newest(), ...changed }),
    clear(sent) {
      const { text } = newest();
      write({ text: text.startsWith(sent) ? text.slice(sent.length).trimStart() : text });
    },
  };
}
