import type { Token } from "markdown-it";
import type { Language } from "../../../src/i18n/languages";
import { stringsIn } from "../../../src/i18n/strings";
import type { Html, PictureSource } from "../../../src/schema/resolved";
import { typeset } from "../typography";
import { protectDates, restoreDates } from "./dates";
import { headingsIn, idOf, isChapter, linkToHeading } from "./headings";
import { allTokens, lineOf, type Note, type TextEnv } from "./notes";
import { parser } from "./parser";
import { plainTextOf } from "./render";

const wordsAMinute = 200;

/** What the text needs from the site around it. Each `line` counts from 0, within the text. */
interface Surroundings {
  language: Language;
  /** Its field, which tells it from the other texts on its page. */
  name: string;
  /** How many numbered parts the texts above it on its page have. */
  partsAbove?: number;
  fill: (text: string) => string;
  /** Gives the URL to link to. */
  link: (href: string, line: number) => Promise<string> | string;
  picture: (name: string, alt: string, line: number) => Promise<PictureSource | undefined>;
}

interface Compiled extends Html {
  /** The ids of its headings. */
  ids: string[];
  notes: Note[];
}

async function placePicture(image: Token, site: Surroundings): Promise<void> {
  const title = typeset(site.fill(String(image.attrGet("title") ?? "")));
  const picture = await site.picture(String(image.attrGet("src")), site.fill(plainTextOf(image)), lineOf(image));
  if (!picture) return;
  const { src, srcSet: srcset, alt, width, height } = picture;
  const responsive = srcset && { srcset, sizes: "(min-width: 44rem) 41rem, 100vw" };
  image.attrs = Object.entries({ src, ...responsive, alt, width, height, loading: "lazy", ...(title && { title }) });
}

export async function compileMarkdown(markdown: string, site: Surroundings): Promise<Compiled> {
  const docId = site.name === "body" ? undefined : site.name.replaceAll(".", "-");
  const env: TextEnv = { notes: [], fill: site.fill, strings: stringsIn(site.language).entry, docId };
  const tokens = parser.parse(protectDates(markdown), env);
  const headings = headingsIn(tokens, env.notes, site.partsAbove);

  let words = 0;
  for (const token of allTokens(tokens)) {
    if (token.type === "image") await placePicture(token, site);
    else if (token.type === "link_open" && !token.hidden) {
      const href = await site.link(linkToHeading(site.fill(String(token.attrGet("href"))), headings), lineOf(token));
      token.attrSet("href", parser.utils.lib.mdurl.encode(href));
    } else if (token.type !== "inline") words += token.content.match(/\S+/g)?.length ?? 0;
  }

  return {
    html: restoreDates(parser.renderer.render(tokens, parser.options, env).trim()),
    headings: headings.filter(isChapter).map((heading) => ({ id: idOf(heading), title: heading.title })),
    readingMinutes: Math.max(1, Math.ceil(words / wordsAMinute)),
    ids: headings.map(idOf).filter(Boolean),
    notes: env.notes,
  };
}
