import type { CompanyEntry } from "../../../src/schema/company";

const name = "Nordlys";
const domain = "nordlys.example";
const phone = "+47 68 05 00 01";
const hours = { en: "Always", no: "Alltid" };

export const entry: CompanyEntry = {
  name,
  legalName: `${name} AS`,
  companyForm: { en: "Limited company", no: "Aksjeselskap" },
  register: { en: "Register of Business Enterprises", no: "Foretaksregisteret" },
  organisationNumber: "000 000 000",
  vatRegistered: true,
  founded: 2023,
  tagline: { en: "Advisers", no: "Rådgivere" },
  origin: `https://${domain}`,
  email: `info@${domain}`,
  securityEmail: `security@${domain}`,
  phone,
  support: { phoneHours: hours, emailReply: hours, evidence: "" },
  incidentLine: { phone, hours, whoMayCall: { en: "Anybody", no: "Alle" }, evidence: "" },
  address: { street: "Eksempelgata 1", postalCode: "0160", city: "Oslo", country: "Norge", countryCode: "NO" },
  social: {},
  figures: [{ value: "4", label: { en: "Consultants", no: "Konsulenter" }, evidence: "" }],
  reviewed: "2026-12-01",
};
