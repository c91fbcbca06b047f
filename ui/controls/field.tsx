import clsx from "clsx";
import {
  createContext,
  use,
  useId,
  type AriaAttributes,
  type ComponentProps,
  type ReactNode,
} from "react";
import { useHydrated } from "../browser/use-hydrated.ts";
import { FormFaults } from "./faults.ts";

// The margin keeps a focused control clear of a bar that sticks to the foot of the screen.
const CONTROL =
  "scroll-mb-24 rounded-lg border border-line-strong/50 bg-surface px-3 text-base text-ink aria-invalid:border-bad sm:text-sm";

const FieldAria = createContext<AriaAttributes>({});

interface FieldProps {
  label: string;
  hint?: string;
  children: ReactNode;
}

/** A control with its label. If the control's `name` is its path in the request, its refusal shows here. */
export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  const fault = use(FormFaults).find(({ fieldId }) => fieldId === id);
  return (
    <div className="grid content-start gap-1" data-field={id} data-label={label}>
      <label className="grid gap-1.5 text-sm">
        <span className="font-medium">{label}</span>
        <FieldAria value={fault ? { "aria-invalid": true, "aria-describedby": id } : {}}>
          {children}
        </FieldAria>
      </label>
      {fault && (
        <p id={id} role="alert" className="text-bad text-xs wrap-anywhere">
          {fault.message}
        </p>
      )}
      {hint && <p className="text-muted text-xs">{hint}</p>}
    </div>
  );
}

export function TextInput({ className, ...props }: ComponentProps<"input">): ReactNode {
  const style = clsx(CONTROL, "h-10 w-full min-w-0", className);
  return <input className={style} {...props} {...use(FieldAria)} />;
}

export function TextArea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  const style = clsx(CONTROL, "w-full min-w-0 py-2", className);
  return <textarea className={style} {...props} {...use(FieldAria)} />;
}

/** Off until the page runs, as a choice made before that would be lost. */
export function Select({ className, disabled, ...props }: ComponentProps<"select">): ReactNode {
  const style = clsx(CONTROL, "select-arrow h-9 min-w-0 cursor-pointer", className);
  const isOff = !useHydrated() || disabled;
  return <select className={style} disabled={isOff} {...props} {...use(FieldAria)} />;
}
