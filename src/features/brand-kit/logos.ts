export const logoIds = ["standard", "horizontal", "square", "white", "minimal", "ultra-minimal"] as const;

export type LogoId = (typeof logoIds)[number];

/** A file of the kit: the text of an SVG file, or a PNG file in Base64. */
export type Logo = { id: LogoId; filename: string; width: number; height: number } & (
  | { svg: string }
  | { png: string }
);
