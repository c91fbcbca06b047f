import { useState, type ReactNode } from "react";
import { CopyField } from "../controls/copy-field.tsx";
import { useUnsaved } from "../controls/unsaved.ts";

interface ShownOnceProps {
  label: string;
  text: string;
  /** Nothing is lost with it, so nothing asks. */
  isSpare?: boolean;
}

/** A secret that the site won't show again. Until it is copied, closing or leaving asks first. */
export function ShownOnce({ label, text, isSpare }: ShownOnceProps): ReactNode {
  const [isCopied, setCopied] = useState(false);
  useUnsaved(isCopied || isSpare ? undefined : "typed");
  return (
    <div
      className="min-w-0"
      onCopy={() => setCopied(true)}
      onClick={({ target }) => {
        // Without HTTPS the button only selects.
        if (isSecureContext && (target as Element).closest("button")) setCopied(true);
      }}
    >
      <CopyField label={label} text={text} />
    </div>
  );
}
