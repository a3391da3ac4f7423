import type { ReactElement } from "react";
import type { PictureSource } from "../schema/resolved";

interface PictureProps {
  source: PictureSource;
  /** For a picture on the first screen, which must not wait. */
  eager?: boolean;
  className?: string;
}

export function Picture({ source, eager, className = "picture-frame" }: PictureProps): ReactElement {
  return (
    <img
      {...source}
      alt={source.alt}
      sizes={source.srcSet && "(min-width: 64rem) 50vw, 100vw"}
      loading={eager ? undefined : "lazy"}
      fetchPriority={eager ? "high" : undefined}
      className={className}
    />
  );
}
