import { describe, expect, test } from "vitest";
import { fillIn } from "../placeholders";
import { compileMarkdown } from "./compile";

const compile = (markdown, site = {}) =>
  compileMarkdown(markdown, {
    language: "en",
    name: "body",
    fill: (text) => fillIn(text, { firm: "A*B & Co", email: "post@example.no" }),
    link: (href) => href,
    picture: async (name, alt) => ({ src: name, alt, width: 8, height: 5 }),
    ...site,
  });

/** Of a text that the check has nothing to say about. */
async function htmlOf(markdown, site) {
  const { html, notes } = await compile(markdown, site);
  expect(notes).toEqual([]);
  return html.replace(/>\n|\n(?=<)/g, (found) => found.trim());
}

const pre = (code) => `<pre tabindex="0" role="group" aria-label="Code"><code translate="no">${code}</code></pre>`;
const link = (href, text = href) => `<a href="${href}">${text}</a>`;
const picture = (src, alt) => `<img src="${src}" alt="${alt}" width="8" height="5" loading="lazy">`;

describe("each construct of GitHub Flavored Markdown", () => {
  test.each([
    ["thematic break", "a\n\n* * *\n\nb", "<p>a</p><hr><p>b</p>"],
    ["ATX heading", "### Logs ###", "<h3>Logs</h3>"],
    ["setext heading", "Logs\n====", '<h2 id="part-1">Logs</h2>'],
    ["indented code", "    id -u", pre("id -u")],
    ["fenced code", "````\n```\n<!-- %% [a][b] -->\n````", pre("```\n&lt;!-- %% [a][b] --&gt;")],
    [
      "link reference",
      '[NSM][1], [a]\n\n[1]: /x "T"\n[A]: /y',
      `<p><a href="/x" title="T">NSM</a>, ${link("/y", "a")}</p>`,
    ],
    ["paragraph and soft break", "one\ntwo\n\nthree", "<p>one two</p><p>three</p>"],
    ["hard break", "one  \ntwo\\\nthree<br/>four", "<p>one<br>two<br>three<br>four</p>"],
    ["block quote", "> a\nb\n> > c", "<blockquote><p>a b</p><blockquote><p>c</p></blockquote></blockquote>"],
    ["nested list", "3) a\n   + b\n4) c", '<ol start="3"><li>a<ul><li>b</li></ul></li><li>c</li></ol>'],
    ["loose list", "- a\n\n- b", "<ul><li><p>a</p></li><li><p>b</p></li></ul>"],
    ["task list", "- [x] patch\n- [ ] test", "<ul><li>☑ patch</li><li>☐ test</li></ul>"],
    [
      "escape",
      String.raw`Patch now\! It costs \$5 \(net\), \*a\* my\_name`,
      "<p>Patch now! It costs $5 (net), *a* my_name</p>",
    ],
    ["entity", "&copy; &#229; &lt;b&gt; AT&T", "<p>© å &lt;b&gt; AT&amp;T</p>"],
    ["code span", "`` a`b `` `<b>\\!`", "<p><code>a`b</code> <code>&lt;b&gt;\\!</code></p>"],
    [
      "emphasis",
      "*a* _b_ **c** __Do it__ snake_case_name",
      "<p><em>a</em> <em>b</em> <strong>c</strong> <strong>Do it</strong> snake_case_name</p>",
    ],
    ["strikethrough", "~~old~~", "<p><del>old</del></p>"],
    ["link", "[a *b*](/c_(d))", `<p>${link("/c_(d)", "a <em>b</em>")}</p>`],
    ["image", "[![A `b`](c.png)](/d)", `<p>${link("/d", picture("c.png", "A b"))}</p>`],
    [
      "autolink",
      "<https://a.example> <b@a.example>",
      `<p>${link("https://a.example")} ${link("mailto:b@a.example", "b@a.example")}</p>`,
    ],
    ["extended autolink", "(https://a.example/__x__/y).", `<p>(${link("https://a.example/__x__/y")}).</p>`],
    ["harmless HTML", "<kbd>Win</kbd> 2<sup>32</sup>", "<p><kbd>Win</kbd> 2<sup>32</sup></p>"],
    [
      "disallowed HTML",
      "<script>x</script> <svg/onload=x>",
      "<p>&lt;script&gt;x&lt;/script&gt; &lt;svg/onload=x&gt;</p>",
    ],
    ["comment", "<!-- a\n\n- b -->\nFixed<!-- ask\nlegal --> in May.\n\n[//]: # (c)", "<p>Fixed in May.</p>"],
  ])("%s", async (_, markdown, html) => {
    expect(await htmlOf(markdown)).toBe(html);
  });

  test("table", async () => {
    expect(await htmlOf("| | Run | Port |\n|:-|:-:|-:|\n| Linux | `ps \\| wc`<br>twice | 22 |")).toBe(
      '<table class="data-table"><thead><tr><td></td><th data-align="center" scope="col">Run</th>' +
        '<th data-align="right" scope="col">Port</th></tr></thead><tbody><tr><th scope="row">Linux</th>' +
        '<td data-align="center" data-label="Run"><code>ps | wc</code><br>twice</td>' +
        '<td data-align="right" data-label="Port">22</td></tr></tbody></table>',
    );
  });

  test("footnote", async () => {
    expect(await htmlOf("[^nsm]: See [NSM](/x).\n\nPatch.[^nsm]")).toBe(
      '<p>Patch.<sup class="footnote-ref"><a href="#fn1" id="fnref1">[1]</a></sup></p>' +
        `<ol class="footnotes" aria-label="Notes"><li id="fn1" class="footnote-item"><p>See ${link("/x", "NSM")}. ` +
        '<a aria-label="Back to the text" href="#fnref1" class="footnote-backref">↩︎</a></p></li></ol>',
    );
    expect(await htmlOf("A[^1]\n\n[^1]: B", { name: "sections.2.body" })).toContain('id="fn-sections-2-body-1"');
  });

  test.each([
    ["NOTE", "en", "Note"],
    ["tip", "no", "Tips"],
    ["IMPORTANT", "no", "Viktig"],
    ["WARNING", "no", "Advarsel"],
    ["CAUTION", "en", "Caution"],
  ])("%s box in %s", async (kind, language, title) => {
    const box = (inner) =>
      `<div class="text-box" data-kind="${kind.toLowerCase()}" role="note"><p class="text-box-title">${title}</p>${inner}</div>`;
    expect(await htmlOf(`> [!${kind}]\n> Patch.`, { language })).toBe(box("<p>Patch.</p>"));
    expect(await htmlOf(`> [!${kind}]\n> > a\n>\n> b`, { language })).toBe(
      box("<blockquote><p>a</p></blockquote><p>b</p>"),
    );
  });
});

test.each([
  String.raw`C:\Windows\Temp\new`,
  String.raw`\\server\share\_old_\x and \\.\pipe\svc`,
  String.raw`C:\Users\*\.ssh\*.pub and C:\$Recycle.Bin`,
  String.raw`HKLM\Software\{GUID}\#1 in D:\ or %TEMP%\.cache`,
  String.raw`%APPDATA%\*.exe, $env:TEMP\_old, HKCU\*, .\*.ps1, ..\_x and Temp\*.tmp`,
  String.raw`C:\Program Files (x86)\{GUID}, C:\Users\[name]\x and CORP\$svc`,
  String.raw`^\d+\.\d+$, ^[a-z]+, [^a-z] or example\.com`,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the input
  "${x}, {x}, ${firm}, {{firm}}, {{7*7}}, {constructor} and a lone ` sign",
  "3~5 days, or 10~14, ~20 hosts in ~/.ssh",
  "' OR '1'='1",
  "admin'-- and x' or 'a'='a and 1'or'1'='1 and the 'users' table",
  "argv[1][0], sources [1][2], 2001:db8:a::1, event %%1833 and 5 * 3 * 2",
  "hxxps://evil[.]example, www.evil[.]example and hxxp://www.evil.example/a",
  "https://evil[.]example/a, http://192.0.2[.]1 and https://cdn.evil(.)example",
  "https[:]//www.evil.example, a@mail.evil[.]example and www.a.evil[dot]example",
  String.raw`https://evil.example[/]a and http://evil\.example`,
])("%s stays as typed", async (text) => {
  expect(await htmlOf(text)).toBe(`<p>${text}</p>`);
});

test.each([
  [String.raw`**C:\Temp\x**, *D:\a\b*.`, String.raw`<p><strong>C:\Temp\x</strong>, <em>D:\a\b</em>.</p>`],
  [String.raw`2024\. A year \<b> \%%`, "<p>2024. A year &lt;b&gt; %%</p>"],
  ["<hostname> and List<String>", "<p>&lt;hostname&gt; and List&lt;String&gt;</p>"],
  ["admin'or'a", "<p>admin'or'a</p>"],
  ["It's O'Brien's and the clients' NIS2's", "<p>It’s O’Brien’s and the clients’ NIS2’s</p>"],
  ["«https://example.org»", `<p>«${link("https://example.org")}»</p>`],
  ["«https://example.org/a»-siden", `<p>«${link("https://example.org/a")}»-siden</p>`],
  ["“www.example.org/a”", `<p>“${link("www.example.org/a")}”</p>`],
  ["<hxxps://evil.example>", "<p>hxxps://evil.example</p>"],
  ["A https://meow.example", `<p>A ${link("https://meow.example")}</p>`],
  ["«a@example.org»", `<p>«${link("mailto:a@example.org", "a@example.org")}»</p>`],
  ["https://xn--pple-43d.example/%2e", `<p>${link("https://xn--pple-43d.example/%2e")}</p>`],
  [
    "[a](/Rapport 2026 (1).pdf) [b](/c) (d e.pdf)",
    `<p>${link("/Rapport%202026%20(1).pdf", "a")} ${link("/c", "b")} (d e.pdf)</p>`,
  ],
  ["![A](shot (copy).png)", `<p>${picture("shot (copy).png", "A")}</p>`],
  [
    "![A](Skjermbilde 2026-06-05 kl. 10.15.02.png)",
    `<p>${picture("Skjermbilde 2026-06-05 kl. 10.15.02.png", "A")}</p>`,
  ],
  [
    '![A "log"](a b.png "Of {firm}")',
    `<figure>${picture("a b.png", "A &quot;log&quot;")}<figcaption>Of A*B &amp; Co</figcaption></figure>`,
  ],
  ["**{firm}**, `{firm}`", "<p><strong>A*B &amp; Co</strong>, <code>{firm}</code></p>"],
  ["Ask {email}.", `<p>Ask ${link("mailto:post@example.no", "post@example.no")}.</p>`],
  ["[{email}](mailto:{email})", `<p>${link("mailto:post@example.no", "post@example.no")}</p>`],
  ["18. september: a\n2. oktober: b", "<p>18. september: a<br>2. oktober: b</p>"],
  ["1. mai var fri.\n1. juni var ikke.", "<p>1. mai var fri.<br>1. juni var ikke.</p>"],
  ["Loven gjelder fra\n1. oktober 2025.", "<p>Loven gjelder fra 1. oktober 2025.</p>"],
  ["- 18. sept.: a\n- 2. okt.: b", "<ul><li>18. sept.: a</li><li>2. okt.: b</li></ul>"],
  ["2019. Start\n2024. End", '<ol start="2019"><li value="2019">Start</li><li value="2024">End</li></ol>'],
  ["1. Mars: a\n1. April: b", '<ol><li value="1">Mars: a</li><li value="1">April: b</li></ol>'],
  ["Fra kl.\n02.00", "<p>Fra kl.\u00a002.00</p>"],
  ["1. marsjer\n1. hvil", "<ol><li>marsjer</li><li>hvil</li></ol>"],
])("%j gives %s", async (markdown, html) => {
  expect(await htmlOf(markdown)).toBe(html);
});

const table = "| Task | Command |\n|---|---|";

// The fault is on the last line of each.
test.each([
  ["Fixed %%a private note", "mistake", "<!-- a note -->"],
  ["Fixed <!-- never closed", "mistake", "would show the note"],
  ["Fixed <!— by a word processor —>", "mistake", "would show the note"],
  ["Fixed {>> a remark <<}", "mistake", "private note"],
  [`${table}\n| Count | \`ps | wc\` |`, "mistake", "\\|"],
  [`${table}\n| \`ps | wc\` |`, "mistake", "\\|"],
  [`${table}\n| a | b | c |`, "mistake", "more cells"],
  [`${table}\n\n| a | b |`, "mistake", "is in no table"],
  ["a | b | c\n--- | ---", "mistake", "is in no table"],
  ["[1]: https://example.org/a", "mistake", '"[1]:" would vanish'],
  ["[Update]: Patched", "mistake", "write \\[Update]: to show it"],
  ["[a]\n\n[a]: /x\n[a]: /y", "mistake", "stands twice"],
  ["[^1]: Never cited", "mistake", '"[^1]:" would vanish'],
  ["A `long\nspan`, then\n[text][missing]", "mistake", '"[text][missing]" has no address'],
  ["> [!NOTE]\n> See[^2]", "mistake", '"[^2]" has no footnote'],
  ["See[^note-1]", "mistake", "has no footnote"],
  ["[a](two words)", "mistake", "is no link"],
  ["![a](b.png =100x)", "mistake", "is no link"],
  ["![[shot.png]]", "mistake", "![What it shows](picture.png)"],
  ['<img src="shot.png">', "mistake", "![What it shows](picture.png)"],
  ["See [[Another note]]", "mistake", "[words](/path)"],
  ["<details>", "mistake", "is HTML"],
  ['- <a href="/x">a</a>', "mistake", "is HTML"],
  [`${table}\n| a | <b>b</b> |`, "mistake", "is HTML"],
  ['<iframe width="5" src="https://video.example/1">', "mistake", "cannot be embedded"],
  ['<video controls src="demo.mp4">', "mistake", "cannot be embedded"],
  ["{% raw %}", "mistake", "another site generator"],
  ['{{< figure src="a.png" >}}', "mistake", "another site generator"],
  ["> [!INFO]", "mistake", "makes no box"],
  [":::warning", "mistake", "makes no box"],
  ["[TOC]", "mistake", "table of contents"],
  ["Do this:\n•\tPatch", "mistake", "a dash and a space"],
  ["\uf0b7 Patch", "mistake", "a dash and a space"],
  ["•Patch", "mistake", "a dash and a space"],
  ["o\tPatch", "mistake", "a dash and a space"],
  ["## A {#a}\n## B {#a}", "mistake", "#a too"],
  ["Open __init__.py", "warning", "`backticks`"],
  ["Set __proto__ to null", "warning", "`backticks`"],
  ["Block *.a.example and *.b.example", "warning", "`backticks`"],
  ["Read /home/*/a and /srv/*/b", "warning", "`backticks`"],
  ["Block *.exe,*.dll", "warning", "`backticks`"],
  ['Block "*.exe" and "*.dll"', "warning", "`backticks`"],
  ["COUNT(*) and SUM(*)", "warning", "`backticks`"],
  ["Log __FILE__ too", "warning", "`backticks`"],
  ["2*3*4", "warning", "`backticks`"],
  ["It is ~old~ now", "warning", "~~two~~"],
  ["**Note: ** patch", "warning", "is not bold"],
  ["[a] (https://example.org)", "warning", "Delete the space"],
  ["##Heading", "warning", "Put a space"],
  [":warning: Patch", "warning", "emoji"],
  ["A\n{: .notice}", "warning", "shown as typed"],
  ["```bash", "warning", "has no end"],
])("%j is a %s", async (markdown, kind, advice) => {
  const text = `First\n\n${markdown}`;
  const { notes } = await compile(text);
  expect(notes.map(({ line, isWarning, message }) => [line, isWarning ? "warning" : "mistake", message])).toEqual([
    [text.split("\n").length - 1, kind, expect.stringContaining(advice)],
  ]);
});

test("a pipe in code is named in a table's heading too", async () => {
  const { notes } = await compile("| `ps | wc` |\n|-|-|\n| a | b |");
  expect(notes).toEqual([{ line: 0, message: expect.stringContaining("a pipe in code") }]);
});

test("fenced code is highlighted with classes, and keeps its text", async () => {
  const { html } = await compile(
    '~~~bash\necho "{firm}" > \\\\host\\x\n18. september: a\n~~~\n\n~~~nonesuch\n<b>\n~~~',
  );
  expect(html).toContain('<span class="hljs-string">');
  expect(html).not.toContain("style=");
  expect(html.replace(/<.*?>/g, "")).toBe("echo &quot;{firm}&quot; &gt; \\\\host\\x\n18. september: a\n&lt;b&gt;");
});

test("a heading is reached by its number, its own id or its words, in any alphabet", async () => {
  const {
    html,
    headings,
    ids: anchors,
  } = await compile(
    `# A & {firm}\n\n## Two {#løsning}\n\n### Små ting\n\n### Обзор\n\n## Two\n\n### Two
[a](#part-1) [b](#løsning) [c](#små-ting) [d](#обзор) [e](#two-1) [f](#a--ab--co)`,
  );
  expect(headings).toEqual([
    { id: "part-1", title: "A & A*B & Co" },
    { id: "løsning", title: "Two" },
    { id: "part-3", title: "Two" },
  ]);
  expect(html.match(/(?<=<h[23] id=")[^"]+/g)).toEqual(anchors);
  expect(anchors[2]).toBe("sma-ting");
  expect(html.match(/(?<=href="#)[^"]+/g).map(decodeURIComponent)).toEqual([...anchors, "part-1"]);
});
