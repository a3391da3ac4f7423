import type { Translation } from "../i18n-types";

export const alerts = {
  desk: {
    title: "Henvendelse",
    status: "Status",
    statuses: { new: "Ny", replied: "Besvart", closed: "Avsluttet", spam: "Søppelpost" },
    markAs: "Merk den som",
    deletion:
      "Søppelpost slettes {days} dager etter at den kom inn, og avsluttede henvendelser etter {months} måneder.",
    invalid: { title: "Lenken virker ikke", text: "Sjekk at hele lenken ble kopiert fra e-posten." },
    expired: {
      title: "Lenken har utløpt",
      text: "En lenke varer i {days} dager. Den ukentlige listen har en ny lenke til hver henvendelse som fortsatt er merket som ny.",
    },
    deleted: { title: "Henvendelsen er slettet", text: "Det er ikke noe igjen å merke." },
    unknownStatus: { title: "Ingenting ble endret", text: "Åpne lenken på nytt, og bruk en av knappene." },
  },
  receipt: {
    subject: "{name} har mottatt henvendelsen din ({reference})",
    received: "Takk for at du skrev til oss. Vi svarer innen {replyTime}. Referansenummeret er {reference}.",
    urgent: "Står du midt i en sikkerhetshendelse, skal du ikke vente på svar. Ring {phone}.",
    notYou: "Denne kvitteringen er sendt automatisk. Har du ikke skrevet til oss, kan du se bort fra den.",
  },
} satisfies Partial<Translation>;
