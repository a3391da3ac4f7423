# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 6
icon: atom
image:
  drawing: lattice
title:
  en: Encryption for drawings that must stay secret for 30 years
  no: Kryptering av tegninger som skal være hemmelige i 30 år
summary:
  en: A defence supplier is switching to encryption built to resist quantum computers, starting with its long-term secrets.
  no: En forsvarsleverandør går over til kvantesikker kryptografi og begynner med det som må holdes hemmelig lengst.
keywords:
  en: post-quantum cryptography, ML-KEM, cryptographic inventory, firmware signing
  no: kvantesikker kryptografi, ML-KEM, kryptooversikt, signering av fastvare
client:
  en: A maker of underwater sensors
  no: En produsent av undervannssensorer
industry:
  en: Defence
  no: Forsvar
months: 16
teamSize: 10
budgetMillionUsd: 2.8
challenge:
  en: Traffic recorded today could be decrypted by a future quantum computer while the products are still in service.
  no: Trafikk som tappes i dag, kan bli dekryptert av en framtidig kvantedatamaskin mens produktene ennå er i bruk.
solution:
  en: We listed every use of cryptography, then added quantum-safe methods to the links between sites and to the sensors' software updates.
  no: Vi kartla all bruk av kryptografi og innførte kvantesikre metoder i sambandet mellom anleggene og i oppdateringen av sensorene.

results:
  - value:
      en: "310"
      no: "310"
    label:
      en: Uses of cryptography mapped
      no: Bruksområder for kryptografi kartlagt
    text:
      en: We recorded the algorithm, the owner and a deadline for each.
      no: For hvert av dem er algoritme, eier og frist ført opp.
  - value:
      en: 39 of 42
      no: 39 av 42
    label:
      en: Urgent uses made quantum-safe
      no: Prioriterte bruksområder lagt om
    text:
      en: The other three are waiting for subcontractors.
      no: De tre siste venter på underleverandører.
  - value:
      en: 2 ms
      no: 2 ms
    label:
      en: Extra time to open a connection
      no: Ekstra tid per oppkobling
    text:
      en: The time goes on computation. Transfer speed is unchanged.
      no: Tiden går med til beregninger. Hastigheten på sambandet er den samme.
  - value:
      en: 1 day
      no: 1 dag
    label:
      en: Time needed to change algorithm again
      no: Tid det tar å bytte algoritme igjen
    text:
      en: We rehearsed this on the links between all four sites.
      no: Vi har øvd på et slikt bytte mellom alle de fire anleggene.

technologies:
  - ML-KEM (FIPS 203)
  - LMS (NIST SP 800-208)
  - strongSwan
  - OpenSSL
  - CycloneDX
  - "PKCS #11"

offerings:
  - security-architecture
  - security-gap-assessment
evidence: ""

sections:
  - type: hero
    buttons:
      - label:
          en: Back to case studies
          no: Tilbake til kundehistoriene
        href: /cases
        style: link
        icon: undo-2
    note:
      en: The team includes the client's own staff. The budget is for the client's whole project, and our fee is only part of it.
      no: Teamet omfatter kundens egne ansatte. Budsjettet gjelder hele prosjektet hos kunden, og honoraret vårt er bare en del av det.

  - type: text
    layout: beside
    title:
      en: The sensors will outlast their encryption
      no: Sensorene varer lenger enn krypteringen
    body:
      en: |
        The company's sensors stay in service for thirty years. Their drawings travel daily between four sites and a
        handful of subcontractors. The traffic is encrypted, but a large quantum computer could break the method used to
        agree the keys. Nobody knows when such a computer will exist, but a foreign intelligence service can record the
        traffic now and read it when that day comes.

        A customer asked for a migration plan, and the company found that it could not list where it used the methods at
        risk, RSA and elliptic curves. One use was especially awkward: each sensor checks its updates against a key
        fixed in the hardware at the factory. So the problem grew with every sensor shipped. Our work covered the
        unclassified network and the product line. Classified systems were not included.
      no: |
        Selskapets sensorer er i bruk i tretti år. Tegningene sendes daglig mellom fire anlegg og en håndfull
        underleverandører. Trafikken er kryptert, men en stor kvantedatamaskin vil kunne knekke måten nøklene utveksles
        på. Ingen vet når en slik maskin kommer, men fremmed etterretning kan lagre trafikken nå og lese den når den dagen
        kommer.

        En kunde ba om en overgangsplan, og selskapet oppdaget at ingen visste hvor de utsatte metodene, RSA og
        elliptiske kurver, var i bruk. Verst var det i selve produktet: Hver sensor sjekker oppdateringer mot en nøkkel
        som brennes inn på fabrikken. Problemet vokste for hver enhet som ble levert. Oppdraget gjaldt det ugraderte
        nettverket og produktene. Graderte systemer var ikke med.

  - type: points
    style: numbered
    layout: beside
    title:
      en: What could not wait, and what could
      no: Hva som hastet, og hva som kunne vente
    items:
      - title:
          en: Start with what must stay secret longest
          no: Vi begynte med det som må holdes hemmelig lengst
        text:
          en: We found 310 uses of public-key cryptography. Only 42 protected something that will still matter in ten years, so those came first. We advised against replacing every certificate at once. A sign-in certificate that expires next spring is worthless to someone who breaks it decades later.
          no: Selskapet brukte asymmetrisk kryptografi 310 steder. Bare 42 av dem beskyttet noe som fortsatt har verdi om ti år, og der begynte vi. Vi frarådet å bytte alle sertifikater samtidig. Et innloggingssertifikat som utløper til våren, er verdiløst for den som knekker det om tjue år.
      - title:
          en: Use new algorithms instead of new fibre
          no: Nye algoritmer framfor ny fiber
        text:
          en: The board had been offered quantum key distribution, which sends keys over dedicated fibre. It would have reached only two of the four sites. It would also still have needed conventional cryptography to confirm who was at the other end.
          no: Styret hadde fått tilbud om kvantebasert nøkkeldistribusjon. Løsningen krevde egen fiber og ville bare dekket to av de fire anleggene. Dessuten trengte den vanlig kryptografi for å bekrefte hvem som var i andre enden.
      - title:
          en: Use the old and the new method together
          no: Gammel og ny metode brukes sammen
        text:
          en: Each link agrees its keys with both ML-KEM, the new quantum-safe standard, and the elliptic-curve method it already had. An eavesdropper must break both. ML-KEM alone would have been tidier, but its software is still new, and keeping the old method costs almost nothing.
          no: Nøklene utveksles både med den nye, kvantesikre standarden ML-KEM og med den gamle metoden, som bygger på elliptiske kurver. Den som avlytter, må knekke begge. Det hadde vært ryddigere med bare ML-KEM, men programvaren er fortsatt fersk, og det koster nesten ingenting å beholde den gamle metoden.
      - title:
          en: Choose a signature that fits the sensor
          no: Signaturen måtte passe til sensoren
        text:
          en: A sensor checks the signature on each update. Of the two quantum-safe methods LMS and ML-DSA, we chose LMS, because its code fitted the sensor's start-up memory and could use the chip's SHA-256 circuit. The drawback is that LMS uses one-time keys that must never sign twice, so a hardware security module keeps track of which have been used.
          no: Sensoren sjekker signaturen på hver oppdatering. Valget sto mellom de kvantesikre metodene LMS og ML-DSA. Vi valgte LMS fordi koden fikk plass i oppstartsminnet og kunne bruke SHA-256-kretsen i brikken. Ulempen er at LMS bygger på engangsnøkler som aldri må brukes om igjen, så en sikkerhetsmodul (HSM) holder rede på hvilke som er brukt.

  - type: figures
    tone: dark
    title:
      en: Results
      no: Resultater

  - type: text
    layout: beside
    title:
      en: New traffic is protected, but old traffic is not
      no: Ny trafikk er sikret, men ikke den gamle
    body:
      en: |
        All links between the sites now use both methods, and sensors built since month 14 accept only updates signed with
        LMS. The customer who asked for a plan has accepted it. After 16 months the project is in its last stage, and it
        ends when three subcontractors have made the same change.

        Our first attempt to switch over failed. The new method sends larger messages when a connection opens, so they
        were split into several packets, which a network provider's firewall dropped. One factory was cut off for a
        morning. Our test network had no such firewall.

        The security modules then arrived four months late, so one more production run shipped with the old key. About
        1,200 sensors will keep that key until a workshop replaces their circuit boards.

        Nothing can protect traffic that has already been recorded. We gave management a list of the drawings that were
        sent over the old links, so that they can plan on the assumption that those drawings will one day be read.
      no: |
        Alle samband mellom anleggene bruker nå begge metodene. Etter 14 måneder begynte fabrikken å levere sensorer som
        bare godtar oppdateringer signert med LMS. Kunden som ba om en plan, har godkjent den. Prosjektet har nå vart i 16
        måneder og er i siste fase. Det avsluttes når tre underleverandører også har lagt om.

        Første forsøk på å legge om mislyktes. Den nye metoden sender større meldinger når forbindelsen settes opp.
        Meldingene ble derfor delt i flere pakker, og disse ble stoppet av en brannmur hos nettleverandøren. Én fabrikk var uten
        nett en hel formiddag. Testnettet vårt hadde ingen slik brannmur.

        Så kom sikkerhetsmodulene fire måneder for sent, og enda en produksjonsserie ble levert med den gamle nøkkelen.
        Rundt 1 200 sensorer beholder den til kretskortene byttes på verksted.

        Det går ikke an å beskytte trafikk som allerede er tappet. Ledelsen fikk derfor en liste over tegningene som er
        sendt over de gamle sambandene, og kan ta høyde for at de en dag blir lest.

  - type: tags
    layout: half
    title:
      en: Technologies
      no: Teknologi

  - type: list
    of: related
    layout: half
    title:
      en: Services used
      no: Tjenester i oppdraget

  - type: action
    title:
      en: Have a problem like this?
      no: Har dere et lignende problem?
    lead:
      en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
      no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
    buttons:
      - label:
          en: Start a project
          no: Start et prosjekt
        href: /contact
      - label:
          en: View more case studies
          no: Se flere kundehistorier
        href: /cases
