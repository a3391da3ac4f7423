import type { MarkdownIt, StateBlock, StateCore, StateInline, Token } from "markdown-it";
import { lineOf, linesIn } from "./notes";

// What GitHub has and markdown-it lacks: comments, a few harmless tags, boxes and task lists.

/** A comment on lines of its own, which may hold empty ones. */
function commentBlock(state: StateBlock, line: number, endLine: number, silent: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
  if (!state.src.startsWith("<!--", start) || (state.sCount[line] ?? 0) - state.blkIndent >= 4) return false;
  const end = state.src.indexOf("-->", start);
  if (end < 0) return false;
  const lastLine = line + linesIn(state.src.slice(start, end));
  if (lastLine >= endLine || state.src.slice(end + 3, state.eMarks[lastLine]).trim()) return false;
  if (!silent) state.line = lastLine + 1;
  return true;
}

/** A comment, a line break, or a key, subscript or superscript around plain words. */
const harmlessHtml = /<!--.*?-->|<(?<br>br) ?\/?>|<(?<tag>kbd|sub|sup)>(?<words>[^<>[\]*`&\n]+)<\/\k<tag>>/isy;

function inlineHtml(state: StateInline, silent: boolean): boolean {
  harmlessHtml.lastIndex = state.pos;
  const found = harmlessHtml.exec(state.src);
  if (!found || harmlessHtml.lastIndex > state.posMax) return false;
  const { br, tag, words = "" } = found.groups ?? {};
  if (br && !silent) state.push("hardbreak", "br", 0);
  if (tag && !silent) {
    state.push("tag_open", tag.toLowerCase(), 1);
    state.push("text", "", 0).content = words;
    state.push("tag_close", tag.toLowerCase(), -1);
  }
  state.pos += found[0].length;
  return true;
}

/** A quotation that starts with `[!NOTE]` becomes a box, whose kind is in `info`. */
function findBoxes({ tokens }: StateCore): void {
  const opened: Token[] = [];
  for (const [index, token] of tokens.entries()) {
    if (token.type === "blockquote_close" && opened.pop()?.type === "box_open") token.tag = "div";
    if (token.type !== "blockquote_open") continue;
    opened.push(token);
    const [paragraph, inline, paragraphEnd] = tokens.slice(index + 1, index + 4);
    const [marker, kind] = /^\[!(note|tip|important|warning|caution)\]\s*/i.exec(inline?.content ?? "") ?? [];
    if (!marker || !kind || !inline || !paragraphEnd || paragraph?.type !== "paragraph_open") continue;
    Object.assign(token, { type: "box_open", info: kind.toLowerCase() });
    const line = lineOf(inline) + linesIn(marker);
    Object.assign(inline, { content: inline.content.slice(marker.length), map: [line, line + 1] });
    paragraph.hidden = paragraphEnd.hidden = !inline.content;
  }
}

function tickTasks({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    if (token.type === "inline" && tokens[index - 2]?.type === "list_item_open")
      token.content = token.content.replace(/^\[ \] /, "☐ ").replace(/^\[x\] /i, "☑ ");
  }
}

export function asOnGitHub(md: MarkdownIt): void {
  md.block.ruler.before("table", "comment", commentBlock, { alt: ["paragraph", "reference", "blockquote"] });
  md.inline.ruler.before("autolink", "harmless_html", inlineHtml);
  md.core.ruler.after("block", "boxes", findBoxes);
  md.core.ruler.after("block", "tasks", tickTasks);
}
