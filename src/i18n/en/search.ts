export const search = {
  search: {
    label: "Search the site",
    submit: "Search",
    count: "{count:number} {{result|results}} for “{query:string}”",
    none: "Nothing found for “{query:string}”",
    noneHelp: "Try a shorter or more common word, or start from one of the pages below.",
    unknown: "We could not find “{words:string}” on the site, so these are the closest results.",
    partial: "No page has all of these words, so we show pages that have some of them.",
    elsewhere: "“{query:string}” has {count:number} {{result|results}} on our Norwegian pages",
    showElsewhere: "See the results in Norwegian",
    tooLong: "A search can have at most {limit:number} characters. Shorten it and try again.",
    startFrom: "Good places to start",
  },
};
