import type { ComponentType, ReactElement } from "react";

interface IslandProps<Props> {
  /** Its key in the browser's table. */
  name: string;
  component: ComponentType<Props>;
  props: Props;
  /** Props that the browser does not need again, as it finds them in the markup. */
  serverOnly?: Partial<Props>;
  /** Loads without waiting to be seen, for a reader who is about to pull the cable. */
  eager?: boolean;
}

/** Renders a component, and leaves its props where the browser can hydrate it alone. */
export function Island<Props extends object>({
  name,
  component: Component,
  props,
  serverOnly,
  eager,
}: IslandProps<Props>): ReactElement {
  return (
    <div data-island={name} data-eager={eager} data-props={JSON.stringify(props)}>
      <Component {...props} {...serverOnly} />
    </div>
  );
}
