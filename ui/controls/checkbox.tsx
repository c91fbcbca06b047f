import type { ReactNode } from "react";

interface CheckboxProps {
  label: ReactNode;
  hint?: string;
  /** The request's field, so that a refusal of it leads here. */
  name?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, name, checked, onChange }: CheckboxProps): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-start gap-2.5 text-sm">
      <input
        type="checkbox"
        name={name}
        className="accent-accent mt-0.5 size-4 shrink-0"
        checked={checked}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span className="grid gap-0.5">
        <span className="font-medium">{label}</span>
        {hint && <span className="text-muted">{hint}</span>}
      </span>
    </label>
  );
}
