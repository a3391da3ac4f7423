import type { ComponentType, ReactElement } from "react";
import type { IslandName } from "../../site/island-names";

interface IslandProps<Props> {
  name: IslandName;
  component: ComponentType<Props>;
  props: Props;
  /** Props that the browser does not need again, as it finds them in the markup. */
  serverOnly?: Partial<Props>;
}

/** Renders a component, and leaves its props where the browser can hydrate it alone. */
export function Island<Props extends object>({
  name,
  component: Component,
  props,
  serverOnly,
}: IslandProps<Props>): ReactElement {
  return (
    <div data-island={name} data-props={JSON.stringify(props)}>
      <Component {...props} {...serverOnly} />
    </div>
  );
}
