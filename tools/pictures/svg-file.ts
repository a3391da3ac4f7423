import { readFileSync, statSync } from "node:fs";
import { type CustomPlugin, optimize, type XastElement } from "svgo";

const namespace = "http://www.w3.org/2000/svg";
const largestFileBytes = 2_000_000;

/** What does nothing in a still picture, or could run something. Illustrator keeps its own data in `foreignObject`. */
const dropped = new Set(["script", "foreignObject", "animate", "animateMotion", "animateTransform", "set"]);

function refuseWhatIsNotInTheFile({ name, attributes }: XastElement): void {
  if (name === "text") throw new Error("has text that needs a font. Export it again, with the text as outlines");
  const href = attributes.href ?? attributes["xlink:href"];
  if (name !== "a" && href && !/^(#|data:image\/(png|jpe?g|webp);)/.test(href))
    throw new Error(`needs another file, ${href.slice(0, 60)}. Export it again, with its images embedded`);
}

const stillPicture: CustomPlugin = {
  name: "still-picture",
  fn: () => ({
    element: {
      enter(node, parent) {
        // An element of another namespace belongs to an editor, or to HTML.
        const isForeign = node.name.includes(":") || (node.attributes.xmlns ?? namespace) !== namespace;
        if (isForeign || dropped.has(node.name)) {
          parent.children = parent.children.filter((child) => child !== node);
          node.children = [];
          return;
        }
        refuseWhatIsNotInTheFile(node);
        if (node.name === "a") node.name = "g";
        for (const name of Object.keys(node.attributes))
          if (/^on/i.test(name) || (node.name === "g" && name.endsWith("href"))) delete node.attributes[name];
      },
    },
  }),
};

export function readSvg(file: string): string {
  if (statSync(file).size > largestFileBytes) throw new Error("is over 2 MB. Export it again, without editing data");
  const text = readFileSync(file, "utf8");
  if (!/<svg[\s>]/.test(text)) throw new Error("is not SVG. Export it as SVG, encoded as UTF-8");
  return text;
}

/** The picture alone: no script, link or editor's data. Styles become attributes, as the site's CSP allows no other. */
export function cleanSvg(source: string): string {
  try {
    return optimize(source, {
      plugins: [
        "removeDoctype",
        "removeXMLProcInst",
        { name: "removeComments", params: { preservePatterns: false } },
        "removeMetadata",
        "removeEditorsNSData",
        "removeTitle",
        { name: "removeDesc", params: { removeAny: true } },
        stillPicture,
        "mergeStyles",
        { name: "inlineStyles", params: { onlyMatchedOnce: false } },
        "convertStyleToAttrs",
        "removeStyleElement",
        "cleanupAttrs",
        "cleanupIds",
        "removeUnusedNS",
      ],
    }).data;
  } catch (error) {
    const { name, line, reason } = error as Error & { line?: number; reason?: string };
    throw name === "SvgoParserError" ? new Error(`is damaged at line ${line}: ${reason}. Export it again`) : error;
  }
}
