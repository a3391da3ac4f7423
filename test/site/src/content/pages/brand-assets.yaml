title:
  en: Brand assets
  no: Profilmateriell
summary:
  en: Six versions of our logo as SVG files, with rules for using them. You need an access key.
  no: Seks utgaver av logoen vår som SVG-filer, med regler for bruk. Du trenger en tilgangsnøkkel.
keywords:
  en: brand assets, logo, SVG, usage guidelines, press
  no: profilmateriell, logo, SVG, retningslinjer, presse

hero:
  title:
    en: Brand assets
    no: Profilmateriell
  lead:
    en: Our logo files are for partners, event organisers and the press. To see and download them, enter the access key we gave you.
    no: Logofilene våre er for samarbeidspartnere, arrangører og presse. Skriv inn tilgangsnøkkelen du har fått av oss, for å se og laste dem ned.

unlocked:
  title:
    en: Logos and how to use them
    no: Slik bruker du logoene
  text:
    en: Our symbol is a cairn with an amber flame. It recalls the hilltop beacons that warned the coast of an attack. The files are SVGs with the letters drawn as shapes, so you don't need to install a font.
    no: Symbolet vårt er stablede steiner med en ravgul flamme, inspirert av bålene som varslet kysten om angrep. Filene er i SVG-format, og teksten er gjort om til konturer, så du trenger ikke installere noen font.

logos:
  standard:
    file: brand-kit/standard.svg
    title:
      en: Standard Logo
      no: Standardlogo
    text:
      en: The cairn and its amber flame, with the name. Use this one unless you have a reason not to.
      no: Steinene og den ravgule flammen sammen med navnet. Dette er førstevalget.
    useCase:
      en: Websites, documents and slides on a light background
      no: Nettsider, dokumenter og presentasjoner med lys bakgrunn
  horizontal:
    file: brand-kit/horizontal.svg
    title:
      en: Horizontal Logo (with tagline)
      no: Liggende logo (med undertittel)
    text:
      en: Symbol, name and tagline in a wide format, for readers who do not yet know what we do.
      no: Symbol, navn og undertittel i bredt format, for lesere som ennå ikke vet hva vi driver med.
    useCase:
      en: Letterheads, banners and event programmes
      no: Brevark, bannere og konferanseprogrammer
  square:
    file: brand-kit/square.png
    title:
      en: Square Logo
      no: Kvadratisk logo
    text:
      en: The cairn and flame in a square, for places where a wide logo would be too small.
      no: Steinene og flammen i kvadratisk format, til flater der en bred logo blir for liten.
    useCase:
      en: Profile pictures and supplier directories
      no: Profilbilder og leverandøroversikter
  white:
    file: brand-kit/white.svg
    title:
      en: White Logo
      no: Hvit logo
    text:
      en: The standard logo in white, for dark backgrounds. It disappears on white paper.
      no: Standardlogoen i negativ, for mørke flater. Den forsvinner på hvitt papir.
    useCase:
      en: Dark slides, stage screens and dark photographs
      no: Mørke presentasjoner, storskjermer og mørke fotografier
  minimal:
    file: brand-kit/minimal.svg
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
    file: brand-kit/ultra-minimal.svg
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
      - en: Use the files as they are, and keep their proportions when you resize them.
        no: Bruk filene som de er, og behold proporsjonene når du skalerer.
      - en: Leave clear space on every side, at least equal to the height of the name's first letter.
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
        no: Ikke strekk, roter eller beskjær logoen, og ikke legg skygge på den.
      - en: Change the colours, or set the name in another typeface.
        no: Ikke endre fargene, og ikke sett navnet i en annen font.
      - en: Put it on a busy picture, or on amber, where the flame disappears.
        no: Ikke legg logoen på et urolig bilde eller på gul bakgrunn, der flammen blir borte.
      - en: Use it as a seal to suggest that we have tested, approved or certified a product.
        no: Ikke bruk logoen slik at det ser ut som om vi har testet, godkjent eller sertifisert et produkt.

closing:
  title:
    en: Need another format?
    no: Trenger du et annet format?
  text:
    en: Tell us where the logo will appear, at what size, and when you need it. We can send a suitable file or check your proof before it is printed.
    no: Fortell oss hvor logoen skal stå, i hvilken størrelse og når du trenger den. Vi kan sende en fil som passer, eller se over korrekturen.
