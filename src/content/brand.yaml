# yaml-language-server: $schema=../../.generated/schemas/brand.json
# How the firm looks. Beside this file are logo, logo-on-dark and icon, each as SVG or PNG.

# Every other colour is a shade of these. The build refuses a pair that is too faint to read.
colours:
  dark: "#0a1a24" # Text, the header and the dark bands
  light: "#f6f4ee" # The page
  highlight: "#ffb238" # Buttons, and the point of light in the pictures
  link: "#0b5c75"

# Browsers seldom know where a Norwegian compound may break. One that is too wide for a phone breaks after these.
breakWordsAfter:
  - administrator
  - ansvars
  - anvendelighets
  - applikasjons
  - arbeidsgiver
  - autentiserings
  - behandlings
  - beredskaps
  - cyber
  - deteksjons
  - digital
  - domene
  - eksempel
  - endepunkt
  - etterlevelses
  - flerfaktor
  - gjenopprettings
  - hendelses
  - informasjons
  - infrastruktur
  - kunde
  - kvante
  - leverandør
  - løsepenge
  - medarbeider
  - nettleser
  - opplysnings
  - penetrasjons
  - personvern
  - produksjons
  - profil
  - programvare
  - rapporterings
  - sikkerhets
  - skades
  - styrings
  - sårbarhets
  - tilgjengelighets
  - virksomhets
  - web
