# yaml-language-server: $schema=../../../.generated/schemas/cases.json

order: 6
icon: atom
image:
  drawing: lattice
title:
  en: Encryption for drawings that stay secret for 30 years
  no: Kryptering for tegninger som er hemmelige i 30 år
summary:
  en: A defence supplier moved its links and firmware signing to post-quantum cryptography, longest-lived secrets first.
  no: En forsvarsleverandør tok i bruk kvantesikker kryptografi i samband og fastvare, og begynte med det som skal vare lengst.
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
  en: An inventory of all cryptography, hybrid key exchange between sites, and hash-based signatures for new firmware.
  no: Oversikt over all kryptografi, hybrid nøkkelutveksling mellom anleggene og hashbaserte signaturer på ny fastvare.

problem:
  title:
    en: The product outlives its cryptography
    no: Produktet lever lenger enn kryptografien
  body:
    en: |
      The company's sensors stay in service for thirty years. Their drawings travel daily between four sites and a
      handful of subcontractors, protected by key exchange that a large quantum computer would break. Nobody knows
      when one will exist. A foreign intelligence service can record the traffic now and wait.

      A customer asked for a migration plan, and the company found that it could not list where it used RSA or
      elliptic curves. One use was especially awkward: each sensor checks its updates against a key fixed in the
      hardware at the factory. Every unit shipped made that problem larger. Our work covered the unclassified network
      and the product line. Classified systems were outside it.
    no: |
      Selskapets sensorer er i bruk i tretti år. Tegningene sendes daglig mellom fire anlegg og en håndfull
      underleverandører, beskyttet av nøkkelutveksling som en stor kvantedatamaskin vil kunne knekke. Ingen vet når en
      slik maskin kommer. En fremmed etterretningstjeneste kan lagre trafikken nå og vente.

      En kunde ba om en overgangsplan, og selskapet oppdaget at det ikke kunne si hvor det brukte RSA eller elliptiske
      kurver. Ett sted var særlig vrient: Hver sensor sjekker oppdateringer mot en nøkkel som brennes inn på
      fabrikken. Problemet vokste for hver enhet som ble levert. Oppdraget gjaldt det ugraderte nettverket og
      produktene. Graderte systemer var ikke med.

decisions:
  title:
    en: What could not wait, and what could
    no: Hva som hastet, og hva som kunne vente
  items:
    - title:
        en: Sort by how long it must hold
        no: Sorter etter hvor lenge det må holde
      text:
        en: Of 310 uses of public-key cryptography, 42 protected something that matters beyond ten years. We declined to replace every certificate at once, since a login certificate that expires next spring is worthless to someone who breaks it decades later.
        no: Av 310 steder med asymmetrisk kryptografi beskyttet 42 noe som har verdi om mer enn ti år. Vi frarådet å bytte alle sertifikater samtidig, for et innloggingssertifikat som utløper til våren, er verdiløst for den som knekker det om tjue år.
    - title:
        en: New algorithms on the existing fibre
        no: Nye algoritmer framfor ny fiber
      text:
        en: The board had been offered quantum key distribution. It needed dedicated fibre, would have reached two of the four sites, and still relied on conventional cryptography to tell who was at the other end.
        no: Styret hadde fått tilbud om kvantebasert nøkkeldistribusjon. Løsningen krevde egen fiber, ville nådd to av fire anlegg og trengte likevel vanlig kryptografi for å vite hvem som var i andre enden.
    - title:
        en: Two key exchanges together
        no: To nøkkelutvekslinger samtidig
      text:
        en: Each link combines ML-KEM with the elliptic-curve exchange it already had, so an eavesdropper must break both. ML-KEM alone would have been tidier, but its implementations are young and the second exchange costs almost nothing.
        no: Hvert samband kombinerer ML-KEM med den gamle nøkkelutvekslingen, som bygger på elliptiske kurver, så en avlytter må knekke begge. ML-KEM alene hadde vært ryddigere, men implementasjonene er unge, og den ekstra utvekslingen koster nesten ingenting.
    - title:
        en: Hash-based signatures in the sensor
        no: Hashbaserte signaturer i sensoren
      text:
        en: We chose LMS over ML-DSA because its verifier fitted the boot memory and could use the chip's SHA-256 circuit. The price is that no one-time key may ever sign twice, so a hardware security module keeps count.
        no: Vi valgte LMS framfor ML-DSA fordi koden fikk plass i oppstartsminnet og kunne bruke brikkens SHA-256-krets. Ulempen er at en engangsnøkkel aldri må brukes to ganger, så en maskinvaremodul (HSM) holder tellingen.

outcome:
  title:
    en: The links are covered. Past traffic is not.
    no: Sambandene er sikret. Gammel trafikk er det ikke.
  body:
    en: |
      All links between the sites now use hybrid key exchange, and sensors built since month 14 accept only firmware
      signed with LMS. The customer who asked for a plan has accepted it.

      The first cutover failed. The larger handshake was split across packets, and a carrier's firewall dropped the
      fragments, which cut off one factory for a morning. Our test network had no such firewall. The security
      modules then arrived four months late, and another production run left with the old key. About 1,200 sensors
      will keep it until a workshop replaces their boards. Nor can anything protect traffic that has already been
      recorded. We gave management a list of the drawings that had crossed the old links, so that it can plan on
      the assumption that they will be read.
    no: |
      Alle samband mellom anleggene bruker nå hybrid nøkkelutveksling, og sensorer bygd fra måned 14 godtar bare
      fastvare signert med LMS. Kunden godkjente planen.

      Den første omleggingen mislyktes. Det større håndtrykket ble delt på flere pakker, og en brannmur hos
      nettleverandøren kastet fragmentene. Én fabrikk var uten forbindelse en formiddag. Testnettet vårt hadde ingen
      slik brannmur. Så kom HSM-ene fire måneder for sent, og enda en produksjonsserie gikk ut med den gamle nøkkelen.
      Rundt 1 200 sensorer beholder den til kretskortene byttes på verksted. Trafikk som allerede er tappet, kan vi
      heller ikke beskytte. Ledelsen fikk en liste over tegningene som hadde gått over de gamle sambandene, slik at den kan
      legge til grunn at de en dag blir lest.

results:
  - value: "310"
    label:
      en: Uses of cryptography mapped
      no: Bruksområder kartlagt
    text:
      en: Each with an algorithm, an owner and a date.
      no: Hvert med algoritme, eier og frist.
  - value:
      en: 39 of 42
      no: 39 av 42
    label:
      en: Urgent uses migrated
      no: Prioriterte bruksområder lagt om
    text:
      en: The other three wait for subcontractors.
      no: De tre siste venter på underleverandører.
  - value: 2 ms
    label:
      en: Added to a handshake
      no: Ekstra per håndtrykk
    text:
      en: In computation. Transfer speed is unchanged.
      no: Målt i regnetid. Overføringsfarten er den samme.
  - value:
      en: 1 day
      no: 1 dag
    label:
      en: To change algorithm again
      no: For neste algoritmebytte
    text:
      en: Rehearsed on the links between all four sites.
      no: Øvd på sambandene mellom alle fire anlegg.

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
