import { type Language, languageDetails } from "../../../i18n/languages";
import { serviceWorkerPath } from "../../../platform/device-storage";

/** The page, and the key of its saved copy. */
export const incidentPath = (language: Language): string => `${languageDetails[language].prefix}/incident`;

/** The same worker as every page registers, told to answer from the saved copy. */
export const offlineWorkerUrl = `${serviceWorkerPath}?offline`;

/** These have hashed names, so a saved one is never an old one. */
export const isHashedFile = (path: string): boolean => /^\/(assets|media)\//.test(path);

/** A streamed page can be cut off, and a firewall's notice does not link to our manifest. */
export const isWholePage = (html: string): boolean =>
  html.includes("/manifest.webmanifest") && html.includes("</html>");
