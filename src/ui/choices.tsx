import type { ReactElement } from "react";

interface OptionsProps<Value> {
  values: readonly Value[];
  labelOf: (value: Value) => string;
}

/** The options of a `select`. */
export function Options<Value extends string>({ values, labelOf }: OptionsProps<Value>): ReactElement[] {
  return values.map((value) => (
    <option key={value} value={value}>
      {labelOf(value)}
    </option>
  ));
}

interface ChoicesProps<Value> extends OptionsProps<Value> {
  type: "checkbox" | "radio";
  name: string;
  legend: string;
  hint?: string;
  error: string | undefined;
  isChosen: (value: Value) => boolean;
}

/** A group of checkboxes or radio buttons. A link to `#name` leads to it. */
export function Choices<Value extends string>(props: ChoicesProps<Value>): ReactElement {
  const { type, name, legend, hint, error, values, labelOf, isChosen } = props;
  return (
    <fieldset id={name} tabIndex={-1} aria-describedby={error && `${name}-error`} className="text-note">
      <legend className="mb-1 font-bold">{legend}</legend>
      {hint && <p className="caption mb-1">{hint}</p>}
      {values.map((value) => (
        <label key={value} className="flex min-h-11 cursor-pointer items-center gap-3">
          <input type={type} name={name} value={value} defaultChecked={isChosen(value)} />
          <span>{labelOf(value)}</span>
        </label>
      ))}
      {error && (
        <p id={`${name}-error`} className="mt-1.5 text-alarm">
          {error}
        </p>
      )}
    </fieldset>
  );
}
