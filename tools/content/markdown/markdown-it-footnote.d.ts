/** Its own types are written for an older markdown-it. */
declare module "markdown-it-footnote" {
  export default function footnotes(md: import("markdown-it").MarkdownIt): void;
}
