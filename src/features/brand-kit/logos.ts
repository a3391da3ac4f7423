export const logoIds = ["standard", "horizontal", "square", "white", "minimal", "ultra-minimal"] as const;

export type LogoId = (typeof logoIds)[number];

/** A logo as the build draws it, with its letters as outlines. */
export interface Logo {
  id: LogoId;
  filename: string;
  width: number;
  height: number;
  svg: string;
  /** The colour to show it on. The file itself is transparent. */
  ground: string;
}
