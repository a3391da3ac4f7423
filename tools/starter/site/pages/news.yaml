# yaml-language-server: $schema=../../../.generated/schemas/pages/news.json
# This page, its feed and its menu item come with the first article.

title: { en: News, no: Aktuelt }
summary:
  en: Articles and news from {firm}.
  no: Artikler og nyheter fra {firm}.

sections:
  - type: list
    of: articles
    style: archive
    layout: hidden-title
    title: { en: Articles, no: Artikler }
