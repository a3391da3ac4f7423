import { z } from "zod";
import { allLanguages } from "../i18n/languages";
import { date, evidence, figure, keysOf, list, privately, prose, term, text, webUrl, words } from "./blocks";
import { networkNames } from "./networks";

const phone = z
  .string()
  .trim()
  .regex(/^\(?\+(?:[\s().\p{Pd}]{0,3}\d){7,16}$/u, "must be written with its country code: +47 12 34 56 78");
const email = z.email({ pattern: z.regexes.unicodeEmail });

/** A span of time, with the words that stand in for it if the firm promises none. */
const promise = (en: string, no: string) => text.prefault({ en, no });

/** Each name is also a placeholder, such as `{replyTime}`. */
const promises = z.strictObject({
  /** To an enquiry or an email. */
  replyTime: promise("a reasonable time", "rimelig tid"),
  /** The length of the free first conversation. */
  firstCall: promise("a short while", "en liten stund"),
  /** Until work on an incident starts, for a client with a retainer. */
  retainerResponse: promise("the agreed time", "avtalt tid"),
  /** From signing until a penetration test starts. */
  testLeadTime: promise("some weeks", "noen uker"),
  /** From the start of a test of one application or network until its report. */
  testTime: promise("a few weeks", "noen få uker"),
  /** From the report until the last day for the included retest. */
  retestWindow: promise("the agreed time", "avtalt tid"),
  /** From the retest until the findings are deleted. */
  findingsRetention: promise("an agreed time", "en avtalt tid"),
  smallAssessmentTime: promise("a few weeks", "noen få uker"),
  gapAssessmentTime: promise("several weeks", "flere uker"),
  transformationTime: promise("many months", "mange måneder"),
  /** From an invoice until it is due. */
  paymentTerms: promise("an agreed number of days", "et avtalt antall dager"),
  /** To end a running service. */
  noticePeriod: promise("an agreed number of months", "et avtalt antall måneder"),
  /** The most that an employee is on call. */
  onCallRota: promise("as often as agreed", "så ofte som avtalt"),
  evidence,
});

// YAML reads 16.000 as sixteen.
const wholeKroner = "must be whole kroner, 1000 or more, written in digits only: 16000";
const kroner = z.int(wholeKroner).min(1000, wholeKroner);

const statement = z.strictObject({ text: prose, evidence });

const encryptionKey = z.strictObject({
  /** Where the public key is: `/key.asc` for a file in `public`, or an https URL. RFC 9116 forbids the key itself. */
  href: z
    .string()
    .regex(/^(\/[^/\s]|https:\/\/[^/\s])\S*$/, "must be a file in public, such as /key.asc, or an https:// URL")
    .meta({ kind: "link" }),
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
      items: list(z.strictObject({ name: term, purpose: text, location: text })),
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
  companyForm: text,
  register: text,
  organisationNumber: z.string().regex(/^\d{3} ?\d{3} ?\d{3}$/, "must be nine digits"),
  vatRegistered: z.boolean(),
  founded: z.int().optional(),
  /** The first year of the footer's copyright line. */
  copyrightFrom: z.int().optional(),
  languages: list(z.enum(allLanguages))
    .refine((codes) => new Set(codes).size === codes.length, "names a language twice")
    .default([...allLanguages])
    .meta({
      title: "Languages",
      description: "With one, the site is in that language alone, and texts are written once.",
    }),
  tagline: text,
  /** A sentence under the name in the footer. The tagline, when left out. */
  description: text.optional(),
  origin: z.string().regex(/^https:\/\/[^/\s]+$/, "must be like https://example.no, with no slash at the end"),
  email,
  /** For reports of vulnerabilities. `email`, when left out. */
  securityEmail: email.optional(),
  phone,
  promises: promises.prefault({ evidence: "No figure is promised" }),
  support: z.strictObject({ phoneHours: text, emailReply: text.optional(), evidence }).optional(),
  incidentLine: z.strictObject({ phone, hours: text, whoMayCall: text, evidence }).optional(),
  address: z.strictObject({
    street: z.string().min(1),
    postalCode: z.string().min(1),
    city: z.string().min(1),
    country: term,
    countryCode: z.string().length(2),
  }),
  social: z.partialRecord(keysOf(networkNames), webUrl.optional()).default({}),
  figures: list(figure).optional(),
  /** One tester day, in whole kroner without VAT. With it, `/estimate` also gives a price. */
  dayRate: z.strictObject({ kroner, evidence }).optional(),
  supplierFacts: supplierFacts.optional(),
  /** Makes browsers refuse plain HTTP on every subdomain for a year, internal ones too. */
  httpsOnSubdomains: z.boolean().optional(),
  repository: privately(
    z.string().regex(/^[\w-]+\/[\w.-]+$/, "must be written owner/name, as in its address on GitHub"),
  )
    .optional()
    .meta({ title: "Repository on GitHub", description: "Such as `firm/site`. With it, the site has this editor." }),
  signInService: privately(z.string().regex(/^https:\/\/[^/\s]+$/, "must be like https://auth.example.no"))
    .optional()
    .meta({
      title: "Sign-in service",
      description: "An OAuth service for the editor. Without one, it asks for a token.",
    }),
  reviewed: date,
});
