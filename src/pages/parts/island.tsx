import type { ComponentType, ReactElement } from "react";

interface IslandProps<Props> {
  /** Its key in the table of src/client/hydrate.tsx. */
  name: string;
  component: ComponentType<Props>;
  props: Props;
  /** Props that the browser does not need again, as it finds them in the markup. */
  serverOnly?: Partial<Props>;
  /** Loads before it is scrolled to, for a reader who may soon be offline. */
  eager?: boolean;
}

/** Renders a component, with the props that the browser needs to hydrate it. */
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
