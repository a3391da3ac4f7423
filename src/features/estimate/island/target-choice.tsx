import type { ComponentProps, ReactElement } from "react";
import { Icon } from "../../../ui/icon";
import { formatRange } from "../rules/estimate";
import { sizes, type Target } from "../rules/scope";
import type { EstimatorProps } from "./props";

interface TargetChoiceProps extends Pick<EstimatorProps, "reading" | "page" | "labels"> {
  target: Target;
}

/** Keeps each number on the same line as what it counts. */
const withUnits = (text: string): string => text.replace(/(\d) /g, "$1\u00a0");

export function TargetChoice({ target, reading, page, labels }: TargetChoiceProps): ReactElement {
  const { icon, title, text, sizes: options } = page.targets[target];
  const unclear = reading.unclear[target];
  const chosen = unclear ? undefined : (reading.scope[target] ?? "");
  const radio = (value: string): ComponentProps<"input"> => ({
    type: "radio",
    name: target,
    value,
    defaultChecked: value === chosen,
    required: unclear !== undefined,
    // The margin keeps a focused button clear of the bar at the foot of a phone's screen.
    className: "size-5 scroll-mb-40",
  });
  return (
    <div id={target} className="border-t py-7">
      <fieldset aria-describedby={`${target}-hint`} className="grid gap-x-3 gap-y-2 sm:grid-cols-3">
        <legend className="float-left flex items-center gap-3 text-item font-bold sm:col-span-2">
          <Icon svg={icon} className="text-[1.5rem] text-accent" />
          <span>{title}</span>
        </legend>
        <div id={`${target}-hint`} className="mb-2 text-note sm:col-span-3 sm:-mt-1">
          <p className="text-muted">{text}</p>
          {unclear && (
            <p className="mt-2 text-alarm">
              <span className="block">{`${labels.linkSays}: ${unclear.join(", ")}`}</span>
              <strong>{labels.whichSize}</strong>
            </p>
          )}
        </div>
        <label className="flex min-h-11 cursor-pointer items-center gap-2.5 px-[calc(1rem+1px)] text-note sm:col-start-3 sm:row-start-1">
          <input {...radio("")} />
          {labels.notTested}
        </label>
        {sizes.map((size) => (
          <label
            key={size}
            className="flex cursor-pointer flex-wrap grid-cols-[auto_1fr_auto] grid-rows-[auto_1fr] items-center gap-x-2.5 gap-y-1 rounded border bg-card px-4 py-3 text-note hover:border-edge has-[:checked]:border-link has-[:checked]:shadow-[inset_0_0_0_2px_var(--link)] sm:grid sm:py-4"
          >
            <input {...radio(size)} />
            <span className="grow font-bold">{labels[size]}</span>
            <span className="caption col-span-3 w-full self-start max-sm:order-last">
              {withUnits(options[size].text)}
            </span>
            <span className="text-small font-bold text-accent sm:col-span-3 sm:mt-1">
              {`${formatRange(options[size].days)} ${labels.days}`}
            </span>
          </label>
        ))}
      </fieldset>
    </div>
  );
}
