import type { Enquiry } from "../db/schema";
import { osloTime } from "../i18n/oslo-time";
import { cleanText, fieldNames } from "./fields";
import type { NewEnquiry } from "./new-enquiry";

export const longestNote = 1000;

/** Cleaned again here, because a row can also come from the console or a restore. */
export const oneLine = (value: unknown): string => cleanText(String(value ?? "")).replace(/\s+/g, " ");

/** On one line, and cut after `most` characters. */
export function shortened(value: unknown, most: number): string {
  const characters = [...oneLine(value)];
  return characters.slice(0, most).join("") + (characters.length > most ? "…" : "");
}

export const nameOf = ({ firstName, lastName }: NewEnquiry): string => oneLine(`${firstName} ${lastName}`);

/** Such as `3 h 5 min`. */
export const durationOf = (minutes: number): string =>
  minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;

/** `jobTitle` is "Job title". */
const inWords = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (letter) => letter.toUpperCase());

/** All but the message and the attachment, by label, for the mail and the command line. What is empty is left out. */
export function detailsOf(enquiry: NewEnquiry & Partial<Pick<Enquiry, "reference">>): [label: string, value: string][] {
  const typed = fieldNames.filter((name) => !["firstName", "lastName", "message"].includes(name));
  const details = {
    Reference: enquiry.reference,
    Topic: enquiry.topic,
    Received: `${osloTime(enquiry.createdAt)} Oslo time`,
    Name: nameOf(enquiry),
    ...Object.fromEntries(typed.map((name) => [inWords(name), enquiry[name]])),
    Language: enquiry.language,
    Page: enquiry.sourcePage,
    Campaign: enquiry.campaign,
  };
  return Object.entries(details).flatMap(([label, value]) => (value ? [[label, oneLine(value)]] : []));
}
