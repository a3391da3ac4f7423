import type { ReactElement } from "react";

interface LogoFiles {
  onLight: string;
  onDark: string;
  width: number;
  height: number;
  /** No name is set beside a logo that spells it. */
  showsName: boolean;
}

interface LogoProps {
  logo: LogoFiles;
  name: string;
  /** Only for a ground that is never light. Otherwise the stylesheet shows the file that suits the ground. */
  alwaysDark?: boolean;
  /** Gives the image its height. */
  className: string;
  nameClassName?: string;
}

/** The firm's logo and name. The logo is an image and never markup, so nothing in its file can run. */
export function Logo({ logo, name, alwaysDark, className, nameClassName }: LogoProps): ReactElement {
  const { onLight, onDark, width, height, showsName } = logo;
  const alt = showsName ? name : "";
  const image = (src: string, ground: string): ReactElement => (
    <img
      src={src}
      alt={alt}
      width={width}
      height={height}
      fetchPriority="low"
      className={`logo ${ground}${className}`}
    />
  );
  return (
    <>
      {!alwaysDark && image(onLight, "on-light ")}
      {image(onDark, alwaysDark ? "" : "on-dark ")}
      {!showsName && <span className={nameClassName}>{name}</span>}
    </>
  );
}
