import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState, type ReactNode } from "react";
import { useAction } from "../api/use-action.ts";
import { useHydrated } from "../browser/use-hydrated.ts";
import { Button } from "./button.tsx";
import { FormFaults, refusedFault, typingFaults, type Control, type Fault } from "./faults.ts";
import { FailureNotice, Notice } from "./notice.tsx";
import { useUnsaved } from "./unsaved.ts";

interface FormProps {
  /** The text of its button. */
  action: string;
  onSend: (fields: FormData) => Promise<unknown>;
  /** For a form that knows. Otherwise it is unsaved from the first input until it is accepted. */
  unsaved?: boolean;
  /** Turns its button off. */
  disabled?: boolean;
  /** Brings a control at fault into view, if it may be on a hidden tab. */
  reveal?: (control: Control) => void;
  /** Lays out the button and the notices, which otherwise follow the fields. */
  footer?: (button: ReactNode, notices: ReactNode) => ReactNode;
  children: ReactNode;
}

/** Keeps what was typed until the site accepts it, and shows each fault at its field. */
export function Form({
  action,
  onSend,
  unsaved,
  disabled,
  reveal,
  footer,
  children,
}: FormProps): ReactNode {
  const t = useTranslations("shell.faults");
  const hydrated = useHydrated();
  const [faults, setFaults] = useState<Fault[]>([]);
  const [hasInput, setHasInput] = useState(false);

  function showFaults(found: Fault[]): void {
    setFaults(found);
    if (found[0]) reveal?.(found[0].control);
  }
  const send = useAction(async (form: HTMLFormElement) => {
    const found = typingFaults(form, t);
    showFaults(found);
    if (found.length > 0) return;
    try {
      await onSend(new FormData(form));
      setHasInput(false);
    } catch (failure) {
      const fault = refusedFault(form, failure);
      if (!fault) throw failure;
      showFaults([fault]);
    }
  });
  useUnsaved((unsaved ?? hasInput) ? (send.busy ? "sending" : "typed") : undefined);

  const focusFault = useEffectEvent(() => faults[0]?.control.focus());
  useEffect(() => {
    if (!send.busy) focusFault();
  }, [send.busy]);

  const notices = (
    <>
      {faults
        .filter(({ fieldId }) => fieldId === undefined)
        .map(({ message }, index) => (
          <Notice key={index} tone="bad">
            {message}
          </Notice>
        ))}
      <FailureNotice failure={send.failure} />
    </>
  );
  // Until scripts run, sending would put the fields, a password too, in the address.
  const button = (
    <Button
      type="submit"
      variant="primary"
      className={footer ? undefined : "mt-1 h-10"}
      busy={send.busy}
      disabled={!hydrated || disabled}
    >
      {action}
    </Button>
  );
  // React passes a dialog's events up to the form that opened it, so each form stops its own.
  return (
    <form
      noValidate
      className="flex flex-col gap-4"
      onChange={(event) => {
        event.stopPropagation();
        setHasInput(true);
        setFaults(faults.filter(({ control }) => control !== (event.target as Element)));
      }}
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        send.start(event.currentTarget);
      }}
    >
      <FormFaults value={faults}>{children}</FormFaults>
      {footer ? (
        footer(button, notices)
      ) : (
        <>
          {notices}
          {button}
        </>
      )}
    </form>
  );
}
