// What mail programs, word processors and PDFs add to an address that is copied from them.
// Whatever could be read two ways is left as it is, and so is refused with a message.

const invisible = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const closingPunctuation = /[.,;:!?]{1,3}$/;
const quoted = /^["'“„«](.*)["'”“»]$/s;

/** Without the sentence around it: a full stop after it, and quotation marks. */
function unquote(text: string): string {
  const bare = text.trim().replace(closingPunctuation, "");
  return bare.replace(quoted, "$1").trim().replace(closingPunctuation, "");
}

function withoutMailto(text: string): string {
  const [, address] = /^mailto:\s*([^?]*)/i.exec(text) ?? [];
  try {
    return address === undefined ? text : decodeURIComponent(address);
  } catch {
    return text;
  }
}

/** `Kari <kari@example.no>`, `kari@example.no (Kari)`, and Outlook's `kari@example.no<mailto:kari@example.no>`. */
function withoutName(text: string): string {
  if (!/[>)\]]$/.test(text)) return text;
  const parts = text.split(/[<>()[\]]/).filter((part) => part.includes("@"));
  const [address = text, ...others] = new Set(parts.map((part) => withoutMailto(unquote(part))));
  return others.length > 0 ? text : address;
}

// Room for a name before the longest address. Normalising a run of accents takes quadratic time, so this comes first.
const longestPaste = 1000;

export function pastedEmail(pasted: string): string {
  if (pasted.length > longestPaste) return pasted;
  const plain = pasted
    .replace(invisible, "")
    .replace(/[‘’ʼ´′]/g, "'")
    // Undoes a PDF's ligatures and a phone's full-width characters.
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-");
  const text = unquote(plain);
  // Half an address stays as it was typed, so that the message is about its form and not that it is missing.
  return withoutMailto(withoutName(text)) || plain.trim();
}

/** What a CV is saved as. `cv.png` is a file's name, though it has the form of a domain. */
export const fileEnding =
  /\.(pdf|do[ct][xm]?|od[gpt]|pages|rtf|txt|md|tex|html?|pptx?|key|xlsx?|png|jpe?g|jfif|gif|hei[cf]|avif|webp|svg|tiff?|bmp|psd|mp4|zip|rar|7z)$/i;

// Twice the longest link.
const longestPastedLink = 4000;

/** `example.no/My CV.pdf` is one address. `example.no/cv see page 2` and `example.no/a.pdf example.no/b.pdf` are not. */
function withEncodedSpaces(link: string): string {
  const [path = "", query = ""] = link.split(/[?#](.*)/s);
  const [, ...laterWords] = path.split(" ");
  const isOneFile =
    fileEnding.test(path) && !query.includes(" ") && !laterWords.some((word) => /^[^/.]*[.:][^/]*\//.test(word));
  return isOneFile && /^https?:\/\/[^\s/]+\//i.test(link) ? link.replaceAll(" ", "%20") : link;
}

/** Adds `https://` to `linkedin.com/in/kari`, but not to an email address. */
export function pastedLink(pasted: string): string {
  if (pasted.length > longestPastedLink) return pasted;
  const plain = pasted.replace(invisible, "").trim();
  const link = unquote(unquote(plain).replace(/^<(.*)>$/s, "$1")) || plain;
  const startsWithHost = /^[\p{L}\p{N}-]+\.[^/@:\\]+(\/|$)/u.test(link);
  return withEncodedSpaces(startsWithHost ? `https://${link}` : link);
}
