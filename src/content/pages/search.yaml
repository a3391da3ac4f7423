# yaml-language-server: $schema=../../../.generated/schemas/pages/search.json

title:
  en: Search
  no: Søk
summary:
  en: Search every service, guide and article from {firm}.
  no: Søk i alle tjenester, veiledninger og artikler hos {firm}.
keywords:
  en: search
  no: søk

hero:
  title:
    en: Search
    no: Søk
  lead:
    en: Type a word or a question. The first few letters of a word are enough.
    no: Skriv et ord eller et spørsmål. Det holder med de første bokstavene i et ord.
