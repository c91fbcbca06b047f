import type { ComponentProps, ReactNode } from "react";
import { CodeEditor } from "../../editor/code-editor.tsx";

export function CodeBox(props: ComponentProps<typeof CodeEditor>): ReactNode {
  return (
    <div className="h-96 overflow-hidden rounded-lg border">
      <CodeEditor {...props} />
    </div>
  );
}
