# yaml-language-server: $schema=../../../.generated/schemas/pages/brand-assets.json

title:
  en: Brand assets
  no: Profilmateriell
summary:
  en: Six versions of our logo as SVG files, with rules for their use, for those who have an access key.
  no: Seks utgaver av logoen vår som SVG-filer, med regler for bruk, for deg som har tilgangsnøkkel.
keywords:
  en: brand assets, logo, SVG, usage guidelines, press
  no: profilmateriell, logo, SVG, retningslinjer, presse

hero:
  title:
    en: Brand assets
    no: Profilmateriell
  lead:
    en: Our logo files are for partners, organisers and the press. Enter the access key we gave you to see and download them.
    no: Logofilene våre er for samarbeidspartnere, arrangører og presse. Skriv inn tilgangsnøkkelen du har fått av oss, for å se og laste dem ned.

unlocked:
  title:
    en: Logos and how to use them
    no: Logoene og hvordan de brukes
  text:
    en: Our mark is a cairn with an amber flame, after the hilltop beacons that warned the coast of an attack. Each file is an SVG with the letters as outlines, so you need no font.
    no: Merket vårt er stablede steiner med en ravgul flamme, etter bålene på fjelltoppene som varslet kysten om angrep. Alle filene er SVG med bokstavene som konturer, så du trenger ikke å installere noen skrifttype.

logos:
  standard:
    title:
      en: Standard Logo
      no: Standardlogo
    text:
      en: The cairn and its amber flame, with the name. Use this one unless you have a reason not to.
      no: Steinene og den ravgule flammen sammen med navnet. Bruk denne hvis ikke noe taler imot.
    useCase:
      en: Websites, documents and slides on a light background
      no: Nettsider, dokumenter og presentasjoner med lys bakgrunn
  horizontal:
    title:
      en: Horizontal Logo (with tagline)
      no: Liggende logo (med undertittel)
    text:
      en: Mark, name and tagline in a wide format, for readers who do not yet know what we do.
      no: Merke, navn og undertittel i bredt format, for lesere som ennå ikke vet hva vi driver med.
    useCase:
      en: Letterheads, banners and event programmes
      no: Brevark, bannere og konferanseprogrammer
  square:
    title:
      en: Square Logo
      no: Kvadratisk logo
    text:
      en: The cairn and flame composed for a square, where a wide logo would be too small.
      no: Steinene og flammen tilpasset et kvadrat, der en bred logo ville blitt for liten.
    useCase:
      en: Profile pictures and supplier directories
      no: Profilbilder og leverandøroversikter
  white:
    title:
      en: White Logo
      no: Hvit logo
    text:
      en: The standard logo reversed for dark surfaces. It disappears on white paper.
      no: Standardlogoen i negativ, for mørke flater. Den forsvinner på hvitt papir.
    useCase:
      en: Dark slides, stage screens and dark photographs
      no: Mørke lysbilder, storskjermer og mørke fotografier
  minimal:
    title:
      en: Minimal Text Logo
      no: Enkel tekstlogo
    text:
      en: The name with an amber dot, and no cairn.
      no: Navnet med en ravgul prikk, uten steinene.
    useCase:
      en: Email signatures and rows of partner logos
      no: E-postsignaturer og rekker med partnerlogoer
  ultra-minimal:
    title:
      en: Ultra Minimal Logo
      no: Helt enkel logo
    text:
      en: The name alone, in one colour.
      no: Bare navnet, i én farge.
    useCase:
      en: Page footers, engraving and one-colour print
      no: Bunntekster, gravering og ensfarget trykk

guidelines:
  title:
    en: Usage guidelines
    no: Retningslinjer for bruk
  do:
    title:
      en: Do
      no: Gjør dette
    items:
      - en: Use the files as they are, and scale them in proportion.
        no: Bruk filene som de er, og behold proporsjonene når du skalerer.
      - en: Leave clear space on every side, at least as high as the name's first letter.
        no: La det være luft på alle sider, minst like mye som høyden på første bokstav i navnet.
      - en: Use the white logo on dark backgrounds.
        no: Bruk den hvite logoen på mørk bakgrunn.
      - en: Switch to a text logo when the stones are too small to tell apart.
        no: Bytt til en tekstlogo når steinene blir for små til å skilles fra hverandre.
  avoid:
    title:
      en: Don't
      no: Unngå dette
    items:
      - en: Stretch, rotate or crop the logo, or add shadows to it.
        no: Å strekke, rotere eller beskjære logoen, eller legge skygge på den.
      - en: Change the colours, or set the name in another typeface.
        no: Å endre fargene eller sette navnet i en annen skrifttype.
      - en: Put it on a busy picture, or on amber, where the flame is lost.
        no: Å legge den på et urolig bilde eller på gul bakgrunn, der flammen blir borte.
      - en: Use it as a seal to suggest that we have tested, approved or certified a product.
        no: Å bruke den som et stempel på at vi har testet, godkjent eller sertifisert et produkt.

closing:
  title:
    en: Need another format?
    no: Trenger du et annet format?
  text:
    en: Tell us where the logo will appear, at what size and by when. We can send a file to suit, or look over your proof.
    no: Fortell oss hvor logoen skal stå, i hvilken størrelse og når du trenger den. Vi kan sende en fil som passer, eller se over korrekturen.
