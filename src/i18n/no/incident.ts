import type { Translation } from "../i18n-types";

export const incident = {
  incident: {
    ourLine: "Vår alarmtelefon",
    write: "Skriv til oss",
    savedCopy: "Nettstedet vårt svarte ikke, så du ser kopien du har lagret. Den virker uten nett.",

    fields: {
      aware: "Når ble dere kjent med hendelsen?",
      tz: "Tidssone",
      rules: "Regelverk som kan gjelde",
      classified: "DORA: Når ble hendelsen klassifisert som alvorlig?",
      fixed: "Cyber Resilience Act: Når var et korrigerende eller avbøtende tiltak klart?",
    },
    hints: {
      classified: "La feltet stå tomt hvis dere ikke har klassifisert den ennå.",
      fixed:
        "Det vil si en retting eller midlertidig løsning for en utnyttet sårbarhet. La feltet stå tomt hvis dere melder om en hendelse.",
    },
    times: {
      aware: "Ble kjent med hendelsen",
      classified: "Klassifisert som alvorlig",
      fixed: "Korrigerende eller avbøtende tiltak klart",
    },
    sentField: "{report} (sendt)",
    laterTimes: "Sendte rapporter og andre tidspunkter",
    now: "Nå",
    chooseZone: "Velg tidssone",
    commonZones: {
      "Europe/Oslo": "Norge og Sentral-Europa",
      "Europe/London": "Storbritannia og Irland",
      "Europe/Helsinki": "Finland og Baltikum",
      "America/New_York": "USA, østkysten",
      "America/Chicago": "USA, Central Time",
      "America/Denver": "USA, Mountain Time",
      "America/Los_Angeles": "USA, vestkysten",
      "Asia/Kolkata": "India",
      "Asia/Singapore": "Singapore",
      UTC: "UTC",
    },
    otherZones: "Alle andre tidssoner",
    deviceZone: "Bruk tidssonen på denne enheten: {zone}",
    show: "Vis fristene",
    privacy:
      "Det dere fyller ut, blir en del av lenken til denne siden. Det sendes til serveren vår hver gang lenken åpnes, for eksempel når dere laster siden på nytt eller har slått av JavaScript. Vi bruker det bare til å regne ut fristene.",

    outlook: {
      overdue: "Over fristen og ikke merket som sendt",
      open: "Sjekk om dette skal sendes nå",
      upcoming: "Neste frist",
    },
    due: "Frist: {time}",
    firstDue: "Den første fristen gikk ut {time}",
    allSent: "Alle rapportene er merket som sendt",
    deadlines: "Regnet fra {aware}. Tidssone: {zone}.",
    onlyIfCovered: "Fristene gjelder bare for regelverk dere er omfattet av.",
    notShown: "Vises ikke: {rules}.",
    change: "Endre",
    print: "Skriv ut",
    calendar: "Legg i kalenderen",
    calendarFile: "varslingsfrister",
    calendarHint:
      "Endrer dere et tidspunkt her, kan dere legge fristene i kalenderen på nytt. Da oppdateres oppføringene som allerede ligger der. Fjerner dere krysset for et regelverk, må dere slette oppføringene for det selv. Gjelder det en annen hendelse, må dere",
    newIncident: "begynne med et tomt skjema.",
    incidentOf: "(hendelse {time})",
    checkDate: "Sjekk datoen",
    fourHours: "4 timer etter at hendelsen er klassifisert som alvorlig",
    moment: "{weekday} {day}. {month} {year} kl. {hour}.{minute}",
    left: "{time} igjen",
    atMostLeft: "Høyst {time} igjen",
    overdue: "{time} over fristen",
    mayHaveLonger: "Tidspunktet er passert, men det kan hende dere har lengre frist",
    whenLoaded: "(da siden ble lastet)",
    days: "d",
    hours: "t",
    minutes: "min",

    allDeadlines: "Alle frister i rekkefølge",
    alsoTell: "Andre som skal ha beskjed",
    whoIsCovered: "Hvilke regelverk gjelder for dere?",
    recipient: "Sendes til",
    dependsOn: {
      classification:
        "Fristen er 4 timer etter at dere klassifiserer hendelsen som alvorlig. Grensen på 24 timer gjelder bare hvis dere klassifiserer den i løpet av det første døgnet.",
      measure:
        "Datoen gjelder hvis dere melder om en hendelse. Ved en sårbarhet har dere 14 dager fra et korrigerende eller avbøtende tiltak er klart.",
      earlierReport: "Den endelige fristen avhenger av når dere sender forrige rapport.",
      dayOff: "Fristen faller i en helg eller på en helligdag, og er derfor utsatt til {time}.",
      dayOffForSome:
        "Fristen faller i en helg eller på en helligdag. Banker og enkelte andre foretak må likevel overholde den. For alle andre er den utsatt til {time}.",
    },
    enterClassified: "Oppgi når den ble klassifisert",
    enterFixed: "Oppgi når et tiltak var klart",
    sent: "Sendt",
    sentAt: "Sendt {time}",
    markSent: "Merk som sendt nå",
    enterSent: "Oppgi når den ble sendt",
    changeSent: "Endre tidspunktet",
    undoSent: "Angre",
    prefilled: {
      open: "Vis utkast",
      copy: "Kopier utkastet",
      copied: "Kopiert",
      selected: "Teksten er markert, så du kan kopiere den",
      due: "Frist",
      sender: "Virksomhet og kontaktperson",
    },

    warnings: {
      title: "Sjekk det dere har fylt ut",
      future: "Et av tidspunktene ligger fram i tid. Sjekk datoen før dere stoler på fristene.",
      withheld: "Vi kan ikke vise disse fristene før dere har rettet tidspunktet de regnes fra: {reports}.",
      unknownRule:
        "Lenken nevner et regelverk vi ikke kjenner, og vi viser ingen frister for det. Sjekk at dere har krysset av for riktige regelverk.",
      foreignOffset:
        "Et av tidspunktene har en tidsforskjell fra UTC som ikke stemmer med tidssonen. Vi har brukt den tidsforskjellen. Hvis dere mente et tidsrom, oppgir dere bare når det begynte.",
      olderFix:
        "Tiltaket er datert før dere ble kjent med hendelsen. Sjekk datoen, for fristen på 14 dager for sluttrapporten regnes fra den.",
      repeatedTime:
        "Klokken ble stilt tilbake den natten, så et av tidspunktene inntraff to ganger. Vi regner fra første gang.",
      fixedOffset:
        "{zone} følger ikke sommertid. Er det sommertid der dere holder til, bør dere velge tidssonen fra listen.",
    },
    log: { title: "Logg", time: "Tid", event: "Hva som skjedde eller ble besluttet", who: "Hvem" },

    printHint: "Utskriften er ett ark med telefonnumrene, de første stegene, fristene og plass til logg.",
    printSheet: "Skriv ut én side",
    safari:
      "Safari sletter kopien hvis det går en uke uten besøk. For å beholde den på iPhone eller iPad må du legge nettstedet til på Hjem-skjermen, åpne det derfra og lagre siden.",
    save: "Lagre for bruk uten nett",
    remove: "Fjern den lagrede kopien",
    saving: "Lagrer …",
    saved: "Lagret. Siden virker nå uten nett på denne enheten.",
    removed: "Den lagrede kopien er fjernet.",
    saveFailed: "Siden ble ikke lagret. Sjekk nettforbindelsen og prøv igjen, eller skriv den ut.",
    removeFailed: "Kopien ble ikke fjernet. Slett dataene for dette nettstedet i innstillingene til nettleseren.",

    problems: {
      title: "Rett dette for å se fristene",
      missing: "Oppgi dato og klokkeslett for når dere ble kjent med hendelsen.",
      impossible: "Vi forstår ikke datoen eller klokkeslettet. Skriv det slik: 28.03.2026 22.30.",
      range: "Dette ser ut som et tidsrom. Oppgi ett klokkeslett, og velg det tidligste hvis dere er i tvil.",
      skipped:
        "Klokken ble stilt fram den natten og hoppet over dette klokkeslettet. Oppgi et tidspunkt før eller etter.",
      beforeAware: "Dette er før dere ble kjent med hendelsen, så ett av de to tidspunktene må være feil.",
      outOfOrder:
        "Dette tidspunktet stemmer ikke med et annet dere har oppgitt. En rapport kan ikke være sendt før rapporten eller klassifiseringen den bygger på.",
      zone: "Vi kjenner ikke igjen tidssonen i lenken. Velg en fra listen.",
      rules: "Kryss av for minst ett regelverk.",
    },
  },
  law: {
    sources: "Kilder",
    notAdvice: "Kontrollert mot kildene våre {date}. Dette er veiledning, ikke juridisk rådgivning.",
    updated: "Sist oppdatert i {month}",
  },
} satisfies Partial<Translation>;
