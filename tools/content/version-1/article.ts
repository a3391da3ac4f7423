import type { ArticleEntry } from "../../../src/schema/entries";

export const entry: ArticleEntry = {
  date: "2020-06-05",
  category: "cybersecurity",
  author: { en: "A guest", no: "En gjest" },
  title: { en: "Title", no: "Tittel" },
  summary: { en: "Summary", no: "Sammendrag" },
  keywords: { en: "word", no: "ord" },
  body: {
    en: `
      ## Heading

      Ask {firm} about \`code\`.`,
    no: `
      ## Overskrift

      Spør {firm} om \`kode\`.`,
  },
};
