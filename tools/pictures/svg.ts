import sharp from "sharp";
// Its bundle, which loads in a fraction of the time.
import { type CustomPlugin, optimize } from "svgo/browser";
import { remembered } from "../remember";

const standAlone: CustomPlugin = {
  name: "stand-alone",
  fn: () => ({
    element: {
      enter({ name, attributes }, parent) {
        if (parent.type === "root") attributes.xmlns ??= "http://www.w3.org/2000/svg";
        const href = attributes.href ?? attributes["xlink:href"] ?? "#";
        if ((name === "image" || name === "use") && !/^(#|data:)/.test(href))
          throw new Error("shows another file, which browsers leave out. Export it with its pictures embedded");
      },
    },
  }),
};

// svgo trims the text of HTML, which would join `<b>a</b> b` in a diagram's label. This stands for a space meanwhile.
const keptSpace = "\ufdd0";

const withoutEditorData = remembered((source: string) => {
  const spaced = source.replace(/<foreignObject\b.*?(?:<\/foreignObject>|$)/gs, (html) =>
    html.replace(/>[^<>]+</g, (text) => text.replaceAll(" ", keptSpace)),
  );
  return optimize(spaced, {
    plugins: [
      "removeDoctype",
      "removeXMLProcInst",
      { name: "removeComments", params: { preservePatterns: false } },
      "removeMetadata",
      "removeEditorsNSData",
      "removeTitle",
      { name: "removeDesc", params: { removeAny: true } },
      // draw.io keeps all the pages of its file in `content`, and Illustrator the layers' names in `data-name`.
      { name: "removeAttrs", params: { attrs: ["svg:content", "*:data-name"] } },
      "removeScripts",
      standAlone,
    ],
  }).data.replaceAll(keptSpace, " ");
});

/** The picture as it was drawn, without scripts, comments, an editor's data or an embedded photograph's metadata. */
export async function stripSvg(bytes: Buffer): Promise<string> {
  const declared = /^<\?xml[^>]*encoding=["'](iso-8859-1|windows-1252)/i.exec(bytes.toString("latin1", 0, 100))?.[1];
  let source = withoutEditorData(new TextDecoder(bytes[0] === 0xff ? "utf-16" : declared).decode(bytes));
  for (const [data] of source.matchAll(/(?<=data:image\/(?:jpe?g|png|webp);base64,)[^"')]+/g)) {
    const photo = sharp(Buffer.from(data.replace(/&#\w+;/g, ""), "base64"));
    const { exif, xmp, iptc, comments } = await photo.metadata();
    if (!(exif || xmp || iptc || comments)) continue;
    source = source.replace(data, (await photo.autoOrient().toBuffer()).toString("base64"));
  }
  return source;
}
