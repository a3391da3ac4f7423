import type { ReactElement, ReactNode } from "react";
import { hyphenated } from "../../../ui/hyphenated";
import { Icon } from "../../../ui/icon";
import { formatRange } from "../rules/estimate";
import { type Size, scopeQuery, sizes, type Target } from "../rules/scope";
import type { EstimatorProps } from "./props";

interface TargetProps extends EstimatorProps {
  target: Target;
  /** An answer is shown, and no script keeps it current. Each option is then a link to its own answer. */
  asLinks: boolean;
}

interface OptionProps extends TargetProps {
  /** Empty for the option not to test it. */
  size: Size | "";
  className: string;
  children: ReactNode;
}

function Option({ target, size, scope, links, asLinks, className, children }: OptionProps): ReactElement {
  const isChosen = scope[target] === size;
  if (asLinks) {
    return (
      <a
        href={`${links.estimate}?${scopeQuery({ ...scope, [target]: size })}#${target}`}
        rel="nofollow"
        aria-current={isChosen || undefined}
        className={`${className} text-ink no-underline`}
      >
        <span
          className={`size-5 flex-none rounded-full border bg-clip-content p-[3px] ${isChosen ? "border-link bg-link forced-colors:border-10" : "border-edge"}`}
        />
        {children}
      </a>
    );
  }
  return (
    <label className={`${className} cursor-pointer`}>
      <input
        type="radio"
        name={target}
        value={size}
        defaultChecked={isChosen}
        required={scope[target] === "unclear"}
        // The margin keeps a focused button clear of the bar at the foot of a phone's screen.
        className="size-5 scroll-mb-40"
      />
      {children}
    </label>
  );
}

/** Keeps each number on the same line as what it counts. */
const withUnits = (text: string): string => text.replace(/(\d) /g, "$1\u00a0");

export function TargetChoice(props: TargetProps): ReactElement {
  const { target, scope, page, labels } = props;
  const { icon, title, text, sizes: options } = page.targets[target];
  return (
    <div id={target} className="border-t py-7">
      <fieldset aria-describedby={`${target}-hint`} className="grid gap-x-3 gap-y-2 sm:grid-cols-3">
        <legend className="float-left flex flex-wrap items-center gap-x-3 text-item font-bold sm:col-span-2">
          <Icon svg={icon} className="text-[1.5rem] text-accent" />
          <span>{hyphenated(title)}</span>
        </legend>
        <div id={`${target}-hint`} className="mb-2 text-note sm:col-span-3 sm:-mt-1">
          <p className="text-muted">{text}</p>
          {scope[target] === "unclear" && (
            <p className="mt-2 text-alarm">
              <span className="block">{labels.unreadable}</span>
              <strong>{labels.whichSize}</strong>
            </p>
          )}
        </div>
        <Option
          {...props}
          size=""
          className="flex min-h-11 items-center gap-2.5 px-[calc(1rem+1px)] text-note sm:col-start-3 sm:row-start-1"
        >
          {labels.notTested}
        </Option>
        {sizes.map((size) => (
          <Option
            key={size}
            {...props}
            size={size}
            className="flex flex-wrap grid-cols-[auto_1fr_auto] grid-rows-[auto_1fr] items-center gap-x-2.5 gap-y-1 rounded border bg-card px-4 py-3 text-note hover:border-edge [&:is([aria-current],:has(:checked))]:border-link [&:is([aria-current],:has(:checked))]:shadow-[inset_0_0_0_2px_var(--link)] sm:grid sm:py-4"
          >
            <span className="grow font-bold">{labels[size]}</span>
            <span className="caption col-span-3 w-full self-start max-sm:order-last">
              {withUnits(options[size].text)}
            </span>
            <span className="text-small font-bold text-accent sm:col-span-3 sm:mt-1">
              {`${formatRange(options[size].days)} ${labels.days}`}
            </span>
          </Option>
        ))}
      </fieldset>
    </div>
  );
}
