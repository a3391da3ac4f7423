import { expect, test } from "vitest";
import { fillIn } from "../placeholders";
import { compileMarkdown } from "./compile";

const compile = (markdown) =>
  compileMarkdown(markdown, {
    fill: (text) => fillIn(text, { firm: "A*B & Co", email: "post@example.no" }),
    link: (href) => href,
    picture: async (name, alt) => ({ src: name, srcSet: `${name} 8w`, alt, width: 8, height: 5 }),
    codeLabel: "Code",
  });
const htmlOf = async (markdown) => (await compile(markdown)).html.replaceAll("\n", "");

test.each([
  String.raw`C:\Windows\Temp\new`,
  String.raw`\\server\share\_old_\x and \\.\pipe\svc`,
  String.raw`C:\Users\*\.ssh\*.pub and C:\$Recycle.Bin`,
  String.raw`HKLM\Software\{GUID}\#1 in D:\ or %TEMP%\.cache`,
  String.raw`%APPDATA%\*.exe, $env:TEMP\_old, HKCU\*, .\*.ps1, ..\_x and Temp\*.tmp`,
  String.raw`^\d+\.\d+$ or example\.com`,
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the input
  "${x}, {x}, ${firm}, {{firm}}, {constructor} and a lone ` sign",
])("%s stays as typed", async (text) => {
  expect(await htmlOf(text)).toBe(`<p>${text}</p>`);
});

test.each([
  [String.raw`\*not slanted\*`, "<p>*not slanted*</p>"],
  [String.raw`\*a\* my\_name`, "<p>*a* my_name</p>"],
  [
    "[a](/files/Rapport 2026 (1).pdf) [b](/c) (d e.pdf)",
    '<p><a href="/files/Rapport%202026%20(1).pdf">a</a> <a href="/c">b</a> (d e.pdf)</p>',
  ],
  [String.raw`2024\. A year`, "<p>2024. A year</p>"],
  ["**{firm}**, `{firm}`", "<p><strong>A*B &amp; Co</strong>, <code>{firm}</code></p>"],
  ["Ask {email}.", '<p>Ask <a href="mailto:post@example.no">post@example.no</a>.</p>'],
  ["[{email}](mailto:{email})", '<p><a href="mailto:post@example.no">post@example.no</a></p>'],
  ["<script>x</script> <img/src=x>", "<p>&lt;script&gt;x&lt;/script&gt; &lt;img/src=x&gt;</p>"],
  ["<!-- a note -->\n\nIt's\nhere", "<p>It’s here</p>"],
  ["18. september: a\n2. oktober: b", "<p>18. september: a<br>2. oktober: b</p>"],
  ["1. mai var fri.\n1. juni var ikke.", "<p>1. mai var fri.<br>1. juni var ikke.</p>"],
  ["Loven gjelder fra\n1. oktober 2025.", "<p>Loven gjelder fra 1. oktober 2025.</p>"],
  ["- 18. sept.: a\n- 2. okt.: b", "<ul><li>18. sept.: a</li><li>2. okt.: b</li></ul>"],
  ["2019. Start\n2024. End", '<ol><li value="2019">Start</li><li value="2024">End</li></ol>'],
  ["1. Mars: a\n1. April: b", '<ol><li value="1">Mars: a</li><li value="1">April: b</li></ol>'],
  ["1. marsjer\n1. hvil", "<ol><li>marsjer</li><li>hvil</li></ol>"],
])("%j gives %s", async (markdown, html) => {
  expect(await htmlOf(markdown)).toBe(html);
});

test("fenced code is highlighted with classes, takes focus, and keeps its text", async () => {
  const code = 'echo "{firm}" > \\\\host\\x\n18. september: a';
  const { html } = await compile(`~~~bash\n${code}\n~~~\n\n~~~nonesuch\n<b>\n~~~`);
  expect(html).toMatch(/^<pre tabindex="0".*<span class="hljs-string">/);
  expect(html).not.toContain("style=");
  expect(html.replace(/<.*?>/g, "")).toBe("echo &quot;{firm}&quot; &gt; \\\\host\\x\n18. september: a&lt;b&gt;");
});

test("a heading is reached by its number, its own id or its words", async () => {
  const { html, headings, anchors } = await compile(
    "# A & {firm}\n\n## Two {#second}\n\n### Små ting\n\n[a](#part-1) [b](#second) [c](#små-ting)",
  );
  expect(headings).toEqual([
    { id: "part-1", title: "A & A*B & Co" },
    { id: "second", title: "Two" },
  ]);
  expect(html.match(/(?<=href="#)[^"]+/g)).toEqual(["part-1", "second", "sma-ting"]);
  expect(html.match(/(?<=<h[23] id=")[^"]+/g)).toEqual(anchors);
});

test("a picture's title is its caption", async () => {
  expect(await htmlOf('![A "log"](log.png "The log of {firm}")')).toMatch(
    /^<figure><img src="log.png".* alt="A &quot;log&quot;" width="8".*<figcaption>The log of A\*B &amp; Co</,
  );
});

test.each([
  ["![Log](Skjermbilde 2026-06-05 kl. 10.15.02.png)", "Skjermbilde 2026-06-05 kl. 10.15.02.png"],
  ['![Log](Screenshot (2).png "The log")', "Screenshot (2).png"],
  [
    'See <img width="8" alt="image" src="https://github.com/user-attachments/assets/1f" />',
    "https://github.com/user-attachments/assets/1f",
  ],
])("%s is a picture, and not text", async (markdown, name) => {
  expect(await htmlOf(markdown)).toContain(`<img src="${name}"`);
});
