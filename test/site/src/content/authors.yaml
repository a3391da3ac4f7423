# The people who can sign an article, with `author: kari`. Nobody here is shown until an article names them.
# `role` is optional. So is `url`, a profile that the name links to.

kari:
  name: Kari Nordmann
  role:
    en: Managing director and lead architect
    no: Daglig leder og sjefarkitekt
