import { z } from "zod";
import { allLanguages, languageDetails, perLanguage } from "../i18n/languages";
import {
  date,
  evidence,
  figure,
  keysOf,
  labelled,
  listOf,
  privately,
  prose,
  rare,
  term,
  text,
  title,
  webUrl,
  words,
} from "./blocks";
import { networkNames } from "./networks";

const phone = z
  .string()
  .trim()
  .regex(/^\(?\+(?:[\s().\p{Pd}]{0,3}\d){7,16}$/u, "must be written with its country code: +47 12 34 56 78");
const email = z.email({ pattern: z.regexes.unicodeEmail });

/** A span of time, with the words that stand in for it if the firm promises none. */
const promise = (en: string, no: string) => title.prefault({ en, no });

/** Each name is also a placeholder, such as `{replyTime}`. */
const promises = z.strictObject({
  replyTime: promise("a reasonable time", "rimelig tid").describe("To an enquiry or an email."),
  firstCall: promise("a short while", "en liten stund").describe("The length of the free first conversation."),
  retainerResponse: promise("the agreed time", "avtalt tid").describe(
    "Until work on an incident starts, for a client with a retainer.",
  ),
  testLeadTime: promise("some weeks", "noen uker").describe("From signing until a penetration test starts."),
  testTime: promise("a few weeks", "noen få uker").describe(
    "From the start of a test of one application or network until its report.",
  ),
  retestWindow: promise("the agreed time", "avtalt tid").describe(
    "From the report until the last day for the included retest.",
  ),
  findingsRetention: promise("an agreed time", "en avtalt tid").describe(
    "From the retest until the findings are deleted.",
  ),
  smallAssessmentTime: promise("a few weeks", "noen få uker"),
  gapAssessmentTime: promise("several weeks", "flere uker"),
  transformationTime: promise("many months", "mange måneder"),
  paymentTerms: promise("an agreed number of days", "et avtalt antall dager").describe(
    "From an invoice until it is due.",
  ),
  noticePeriod: promise("an agreed number of months", "et avtalt antall måneder").describe("To end a running service."),
  onCallRota: promise("as often as agreed", "så ofte som avtalt").describe("The most that an employee is on call."),
  evidence,
});

// YAML reads 16.000 as sixteen.
const wholeKroner = "must be whole kroner, 1000 or more, written in digits only: 16000";
const kroner = z.int(wholeKroner).min(1000, wholeKroner);

const statement = z.strictObject({ text: prose, evidence });

const encryptionKey = z.strictObject({
  /** RFC 9116 forbids the key itself. */
  href: z
    .string()
    .regex(/^(\/[^/\s]|https:\/\/[^/\s])\S*$/, "must be a file in public, such as /key.asc, or an https:// URL")
    .meta({ kind: "link", title: "Where the public key is", description: "Such as /key.asc." }),
  /** As `gpg --fingerprint` prints it. */
  fingerprint: z
    .string()
    .transform((typed) => typed.replace(/[\s:]/g, "").toUpperCase())
    .refine((digits) => /^([\dA-F]{40}|[\dA-F]{64})$/.test(digits), "must be the key's 40 or 64 hexadecimal digits")
    .transform((digits) => digits.replace(/.{4}(?!$)/g, "$& "))
    .optional(),
  evidence,
});

/** The rows of `/supplier-facts`. One that is left out is not shown. */
const supplierFacts = z
  .strictObject({
    ownership: statement,
    insurance: statement,
    certifications: statement,
    staffVetting: statement,
    dataLocation: statement,
    dataRetention: statement,
    subprocessors: z.strictObject({
      items: listOf(z.strictObject({ name: term, purpose: text, location: text })),
      evidence,
    }),
    contractTerms: statement,
    payment: statement,
    confidentialChannel: statement,
    /** Also becomes the `Encryption` line of security.txt. */
    encryptionKey,
  })
  .partial();

export const companySchema = z.strictObject({
  name: words,
  legalName: words,
  companyForm: title.describe("Such as Limited company (AS)."),
  register: title.describe("Where the company is registered."),
  organisationNumber: z.string().regex(/^\d{3} ?\d{3} ?\d{3}$/, "must be nine digits"),
  vatRegistered: labelled(z.boolean(), "Registered for VAT"),
  founded: labelled(z.int().optional(), "Year founded"),
  copyrightFrom: rare(z.int().optional(), "Copyright from", "The first year of the footer's copyright line."),
  languages: rare(
    listOf(z.enum(allLanguages).meta({ labels: perLanguage((language) => languageDetails[language].name) }))
      .refine((codes) => new Set(codes).size === codes.length, "names a language twice")
      .default([...allLanguages]),
    "Languages",
    "Both, when left out. With one, the site is in that language alone, and texts are written once.",
  ),
  tagline: title,
  description: text.optional().describe("A sentence under the name in the footer. The tagline, when left out."),
  origin: labelled(
    z.string().regex(/^https:\/\/[^/\s]+$/, "must be like https://example.no, with no slash at the end"),
    "The site's address",
    "Such as https://example.no.",
  ),
  email,
  securityEmail: labelled(email.optional(), "Email for vulnerability reports", "The usual email, when left out."),
  phone,
  promises: labelled(
    promises.prefault({ evidence: "No figure is promised" }),
    "Promises",
    "Any text can show one by its name in braces, such as {replyTime}.",
  ),
  support: labelled(
    z.strictObject({ phoneHours: text, emailReply: text.optional(), evidence }).optional(),
    "Office hours",
  ),
  incidentLine: z.strictObject({ phone, hours: text, whoMayCall: text, evidence }).optional(),
  address: z.strictObject({
    street: z.string().min(1),
    postalCode: z.string().min(1),
    city: z.string().min(1),
    country: term,
    countryCode: labelled(z.string().length(2), "Country code", "Such as NO."),
  }),
  social: labelled(
    z.partialRecord(keysOf(networkNames).meta({ labels: networkNames }), webUrl.optional()).default({}),
    "Social networks",
  ),
  figures: listOf(figure).optional(),
  dayRate: labelled(
    z.strictObject({ kroner, evidence }).optional(),
    "Day rate",
    "One tester day, in whole kroner without VAT. With it, the estimate also gives a price.",
  ),
  supplierFacts: labelled(
    supplierFacts.optional(),
    "Supplier facts",
    "For purchasing departments. One that is left out is not shown.",
  ),
  httpsOnSubdomains: rare(
    z.boolean().optional(),
    "HTTPS on every subdomain",
    "Makes browsers refuse plain HTTP on every subdomain for a year, internal ones too.",
  ),
  repository: privately(
    z.string().regex(/^[\w-]+\/[\w.-]+$/, "must be written owner/name, as in its address on GitHub"),
  )
    .optional()
    .meta({
      isRare: true,
      title: "Repository on GitHub",
      description: "Such as `firm/site`. With it, the site has this editor.",
    }),
  signInService: privately(z.string().regex(/^https:\/\/[^/\s]+$/, "must be like https://auth.example.no"))
    .optional()
    .meta({
      isRare: true,
      title: "Sign-in service",
      description: "An OAuth service for the editor. Without one, it asks for a token.",
    }),
  reviewed: labelled(date, "Last reviewed", "The day that somebody last checked these details. Do it once a year."),
});
