import type { Translation } from "../i18n-types";

export const alerts = {
  desk: {
    kinds: { enquiry: "Henvendelse", application: "Søknad" },
    topic: "Tema",
    noTopic: "Generelt",
    received: "Mottatt",
    osloTime: "{time}, norsk tid",
    earlierNote: "Notat",
    status: "Status",
    statuses: { new: "Ny", replied: "Besvart", closed: "Avsluttet", spam: "Søppelpost" },
    markAs: "Merk den som",
    note: "Legg til et notat",
    noteHint: "Notatet lagres uansett hvilken knapp du trykker på. Alle som har denne lenken, kan lese det.",
    saveNote: "Lagre bare notatet",
    outdated: "Ingenting ble lagret, fordi noen andre gjorde en endring etter at du åpnet siden. Slik står saken nå.",
    changeAnyway: "Jeg vil likevel gjøre en endring",
    noteTooLong: "Ingenting ble endret. Et notat kan ha høyst {limit} tegn.",
    deletion:
      "Søppelpost slettes {days} dager etter at den ble merket, og henvendelser {months} måneder etter at de ble avsluttet.",
    invalid: { title: "Lenken virker ikke", text: "Sjekk at hele lenken ble kopiert fra e-posten." },
    expired: {
      title: "Lenken har utløpt",
      text: "Lenkene er gyldige i {days} dager. E-posten som kommer om morgenen, har en ny lenke til hver henvendelse som fortsatt er merket som ny.",
    },
    deleted: { title: "Henvendelsen er slettet", text: "Statusen kan ikke lenger endres." },
    unknownStatus: { title: "Ingenting ble endret", text: "Åpne lenken på nytt, og bruk en av knappene." },
  },
  receipt: {
    subject: "{name} har mottatt henvendelsen din ({reference})",
    received: "Takk for henvendelsen. Vi svarer innen {replyTime}. Referansenummeret er {reference}.",
    urgent: "Står du midt i en sikkerhetshendelse, må du ikke vente på svar. Ring {phone}.",
    application: {
      subject: "{name} har mottatt søknaden din ({reference})",
      received: "Takk for at du søkte på stillingen som {job}. Referansenummeret er {reference}.",
      receivedWithoutJob: "Takk for søknaden. Referansenummeret er {reference}.",
    },
    notYou: "Denne kvitteringen er sendt automatisk. Har du ikke skrevet til oss, kan du se bort fra den.",
  },
} satisfies Partial<Translation>;
