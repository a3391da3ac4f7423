# yaml-language-server: $schema=../../.generated/schemas/brand.json
# How the firm looks. Save its logo beside this file as logo.svg or logo.png. Until then, its initial stands in.
# The name is set beside a logo that is not wide. `logoShowsName: true` or `false` overrules that.

# Every other colour is a shade of these. The build refuses a pair that is too faint to read.
colours:
  dark: "#0a1a24" # Text, the header and the dark bands
  light: "#f6f4ee" # The page
  highlight: "#ffb238" # Buttons, and the point of light in the pictures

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
