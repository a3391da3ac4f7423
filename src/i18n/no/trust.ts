import type { Translation } from "../i18n-types";

export const trust = {
  trust: {
    name: "Navn",
    value: "Verdi",
    purpose: "Formål",
    kind: "Hva det er",
    when: "Når det lagres",
    kept: "Hvor lenge",
  },
  supplier: {
    print: "Skriv ut eller lagre som PDF",
    checked: "Opplysningene ble sist kontrollert {date}.",
    legalName: "Foretaksnavn",
    organisationNumber: "Organisasjonsnummer",
    founded: "Stiftet",
    companyForm: "Selskapsform",
    registration: "Registrering",
    address: "Adresse",
    ownership: "Eiere",
    insurance: "Forsikring",
    certifications: "Sertifiseringer",
    staffVetting: "Bakgrunnssjekk",
    dataLocation: "Hvor de lagres",
    dataRetention: "Hvor lenge",
    subprocessors: "Underleverandører",
    contractTerms: "Avtalevilkår",
    payment: "Betaling",
    confidentialChannel: "Slik sender dere det",
    encryptionKey: "Krypteringsnøkkel",
  },
} satisfies Partial<Translation>;
