export const search = {
  search: {
    label: "Search the site",
    submit: "Search",
    count: "{count:number} {{page|pages}} found for “{query:string}”",
    shown: "These are the best {count:number}. Add a word to narrow it down.",
    none: "Nothing found for “{query:string}”",
    noneHelp: "Try a shorter or more common word, start from one of these pages, or ask us.",
    tooLong: "A search can have at most {limit:number} characters. Shorten it and try again.",
    startFrom: "Pages to start from",
  },
};
