import * as Radix from "@radix-ui/react-dialog";
import clsx from "clsx";
import { X } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState, type ReactElement, type ReactNode } from "react";
import { Button, IconButton } from "./button.tsx";
import { Unsaved, UnsavedInDialog } from "./unsaved.ts";

interface DialogProps {
  /** What opens it. */
  button: ReactElement;
  title: string;
  description?: string;
  wide?: boolean;
  /** Mounted afresh each time it opens. `close` asks first if anything in it is unsaved. */
  children: (close: () => void) => ReactNode;
}

export function Dialog({ button, title, description, wide, children }: DialogProps): ReactNode {
  const t = useTranslations("shell");
  const [isOpen, setOpen] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const [unsaved] = useState(() => new Unsaved());
  function closeUnless(wouldLose: boolean): void {
    setAsking(wouldLose);
    setOpen(wouldLose);
    if (!wouldLose) dropSecondClick();
  }
  // A form that closes its dialog has been accepted, though it still counts as being sent.
  const close = (): void => closeUnless(unsaved.has("typed"));
  const dismiss = (): void => closeUnless(unsaved.has());
  return (
    <Radix.Root open={isOpen} onOpenChange={(opens) => (opens ? setOpen(true) : dismiss())}>
      <Radix.Trigger asChild>{button}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay className="bg-canvas/70 fixed inset-0 z-50 flex overflow-y-auto p-4 backdrop-blur-xs">
          <Radix.Content
            // A stray click must not throw away what was typed.
            onInteractOutside={(event) => event.preventDefault()}
            className={clsx(
              "bg-surface relative m-auto flex w-full min-w-0 flex-col gap-4 rounded-xl border p-6 shadow-xl",
              wide ? "max-w-3xl" : "max-w-md",
            )}
          >
            <Radix.Title className="pe-8 text-lg font-semibold">{title}</Radix.Title>
            <Radix.Description className="text-muted -mt-2 text-sm leading-6 empty:hidden">
              {description}
            </Radix.Description>
            {isAsking && (
              <DiscardQuestion
                onKeep={() => setAsking(false)}
                onDiscard={() => closeUnless(false)}
              />
            )}
            <UnsavedInDialog value={unsaved}>{isOpen && children(close)}</UnsavedInDialog>
            <IconButton
              icon={X}
              label={t("close")}
              className="absolute inset-e-4 top-5"
              onClick={dismiss}
            />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

/** The second half of a double click would land on whatever the dialog covered. */
function dropSecondClick(): void {
  function drop(event: MouseEvent): void {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("click", drop, { capture: true, once: true });
}

function DiscardQuestion(props: { onKeep: () => void; onDiscard: () => void }): ReactNode {
  const t = useTranslations("shell.unsaved");
  return (
    <div role="alert" className="bg-warn-soft flex flex-wrap items-center gap-2 rounded-lg p-3">
      <p className="text-warn min-w-48 flex-1 text-sm">{t("question")}</p>
      <Button autoFocus onClick={props.onKeep}>
        {t("keep")}
      </Button>
      <Button variant="danger" onClick={props.onDiscard}>
        {t("discard")}
      </Button>
    </div>
  );
}

interface ConfirmProps {
  button: ReactElement;
  title: string;
  consequence: string;
  onConfirm: () => void;
}

/** Asks before something that can't be taken back. The title is also the confirming button's text. */
export function Confirm({ button, title, consequence, onConfirm }: ConfirmProps): ReactNode {
  const t = useTranslations("shell");
  return (
    <Dialog button={button} title={title} description={consequence}>
      {(close) => (
        <div className="flex flex-wrap justify-end gap-2">
          <Button onClick={close}>{t("cancel")}</Button>
          <Button
            variant="danger"
            onClick={() => {
              close();
              onConfirm();
            }}
          >
            {title}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
