import type { ReactElement } from "react";
import { honeypotName } from "../fields";

/** Only a script that fills every field finds this one. */
export function Honeypot(): ReactElement {
  return <input type="checkbox" name={honeypotName} hidden />;
}
