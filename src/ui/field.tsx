import type { ReactElement, ReactNode } from "react";

interface ControlProps {
  id: string;
  className: string;
  "aria-invalid": true | undefined;
  "aria-describedby": string | undefined;
}

interface FieldProps {
  id: string;
  label: string;
  /** Follows the label, such as "(optional)". */
  aside?: string | undefined;
  hint?: string | undefined;
  error?: ReactNode;
  className?: string;
  /** Draws the control, given the attributes that tie it to its label, hint and error. */
  children: (control: ControlProps) => ReactNode;
}

export function Field({ id, label, aside, hint, error, className, children }: FieldProps): ReactElement {
  const described = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ");
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-note font-bold">
        {label}
        {aside && <span className="font-normal text-muted">{` ${aside}`}</span>}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="caption -mt-1 mb-2">
          {hint}
        </p>
      )}
      {children({
        id,
        className: "control",
        "aria-invalid": error ? true : undefined,
        "aria-describedby": described || undefined,
      })}
      {error && (
        <p id={`${id}-error`} className="mt-1.5 text-note text-alarm">
          {error}
        </p>
      )}
    </div>
  );
}
