import type { ReactElement } from "react";

/** `svg` comes from the build: a `virtual:icon/…` import, or an entry's `icon`. */
export function Icon({ svg, className }: { svg: string; className?: string }): ReactElement {
  return (
    <span
      aria-hidden="true"
      className={className ? `icon ${className}` : "icon"}
      // biome-ignore lint/security/noDangerouslySetInnerHtml: the markup comes from the build
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
