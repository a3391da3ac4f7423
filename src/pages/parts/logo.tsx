import type { ReactElement } from "react";
import { useSite } from "../use-site";

interface LogoProps {
  /** For a background that is never light. Otherwise the stylesheet shows the file that suits the background. */
  alwaysDark?: boolean;
  /** Gives the image its height. */
  className: string;
  nameClassName?: string;
}

/** The firm's logo and name. The logo is an image and never markup, so nothing in its file can run. */
export function Logo({ alwaysDark, className, nameClassName }: LogoProps): ReactElement {
  const { company, media } = useSite().site;
  const { onLight, onDark, showsName } = media.logo;
  const alt = showsName ? company.name : "";
  const image = ({ needsPlate, ...file }: typeof onDark, kind: string): ReactElement => (
    <img
      {...file}
      sizes={file.srcSet && "192px"}
      alt={alt}
      fetchPriority="low"
      className={`${kind}${needsPlate ? " on-plate" : ""} ${className}`}
    />
  );
  return (
    <>
      {!alwaysDark && image(onLight, "logo on-light")}
      {image(onDark, alwaysDark ? "logo" : "logo on-dark")}
      {!showsName && <span className={nameClassName}>{company.name}</span>}
    </>
  );
}
