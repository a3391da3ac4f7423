import type { ReactElement } from "react";
import type { PictureSource } from "../schema/resolved";
import { Picture } from "./picture";

interface AvatarProps {
  name: string;
  portrait?: PictureSource | undefined;
  large?: boolean;
}

/** The initials lie under the portrait, so they show while it loads, if it fails, and when there is none. */
export function Avatar({ name, portrait, large }: AvatarProps): ReactElement {
  const words = name.split(" ");
  const initials = [words[0], words.slice(1).at(-1)].map((word) => word?.[0] ?? "").join("");
  return (
    <span className={`avatar ${large ? "size-24 text-subheading" : "size-12 text-note"}`}>
      <span aria-hidden="true">{initials}</span>
      {portrait && <Picture source={portrait} className="absolute inset-0 size-full object-cover text-transparent" />}
    </span>
  );
}
