import { describe, expect, test } from "vitest";
import { buildIndex, withSynonyms } from "./build-index";
import { excerptOf, highlight } from "./excerpt";
import { find, loadIndex } from "./find";

// A small site of its own, so that no edit of the real content changes these tests.
const documentsOf = (pages) =>
  Object.entries(pages).map(([id, [title, keywords, ...passages]]) => ({
    id,
    title,
    keywords,
    passages,
    summary: `About ${id}.`,
    weight: 1,
  }));

const english = documentsOf({
  testing: ["Penetration testing", "pentest", "We test the network, and rate each finding. Prices are fixed."],
  monitoring: ["Security monitoring", "SOC 2, logs", "We operate sensors in Microsoft 365 and on each endpoint."],
  architecture: ["Security architecture", "zero trust", "A network of zones.", "We said so by e-mail."],
  code: ["Secure coding", "ISO 27001, AI", "Courses in C# and Java, after a penetration test or forensics."],
  firmware: ["Firmware review", "antivirus", "We read C++ and assembly, and social media."],
  grades: ["Grades", "", "Each team gets an A, B or C."],
});

const norwegian = documentsOf({
  testing: ["Penetrasjonstesting", "", "Vi prøver hver sårbarhet i nettverket."],
  monitoring: ["Sikkerhetsovervåking", "beredskapsavtale", "Vi stanser løsepengevirus på bred front, fra et skap."],
  architecture: ["Gap-analyse", "skysikkerhet", "Sårbarheter i skyen."],
  code: ["Endepunktsikring", "sikkerhet", "Hvert endepunkt får en agent."],
});

const synonyms = { "penetration testing": "ethical hacking", "Microsoft 365": "Office", "no such phrase": "unicorn" };

// Through JSON, as the build hands it to the Worker.
const load = (built, language) => loadIndex(JSON.parse(JSON.stringify(built)), language);
const englishPages = withSynonyms(english, synonyms);
const indexes = { en: load(buildIndex(englishPages), "en"), no: load(buildIndex(norwegian, englishPages), "no") };
const idsFor = (language, query) => find(indexes[language], query).results.map(({ id }) => id);

describe.each([
  [
    "a slip finds what the right spelling finds",
    ["en", "monitr", "monitor"],
    ["en", "enetration", "penetration"],
    ["en", "foensics", "forensics"],
    ["en", "lgs", "logs"],
    ["en", "whta is zero trust", "zero trust"],
    ["no", "beredskpasavtalene", "beredskapsavtale"],
    ["en", "arkitecture", "architecture"],
    ["en", "ethicla hacking", "ethical hacking"],
    ["no", "penetrasjontest", "penetrasjonstest"],
    ["no", "bredskap", "beredskap"],
    ["no", "endpunkt", "endepunkt"],
    ["no", "gapanayse", "gap-analyse"],
    ["en", "abuot", "about"],
    ["en", "aer", "are"],
    ["no", "pengvirus", "pengevirus"],
    ["no", "overvkåing", "overvåking"],
  ],
  [
    "a word typed joined or split finds what the site's spelling finds",
    ["en", "zerotrust", "zero trust"],
    ["en", "Microsoft365", "Microsoft 365"],
    ["en", "ISO27001", "ISO 27001"],
    ["en", "soc2", "SOC 2"],
    ["en", "end point", "endpoint"],
    ["en", "email", "E-mail"],
    ["en", "virus", "antivirus"],
    ["no", "gapanalyse", "gap-analyse"],
    ["no", "endepunktsikkerhet", "endepunktsikring"],
    ["no", "beredskaps avtale", "beredskapsavtale"],
    ["no", "nettverkssårbarhet", "nettverket sårbarhet"],
    ["no", "virus", "løsepengevirus"],
  ],
  [
    "case, accents and endings make no difference",
    ["en", "PRICING", "prices"],
    ["en", "ｌｏｇｓ", "logs"],
    ["no", "sarbarhet", "sårbarhet"],
    ["no", "saarbarhet", "sårbarhet"],
    ["no", "loesepengevirus", "løsepengevirus"],
    ["no", "sa\u030arbar\u00adhet", "sårbarhet"],
    ["no", "penetrasjonstester", "penetrasjonstesting"],
  ],
])("%s", (_, ...rows) => {
  test.each(rows)("in %s, %j as %j", (language, typed, meant) => {
    expect(idsFor(language, meant)).not.toEqual([]);
    expect(idsFor(language, typed)).toEqual(idsFor(language, meant));
  });
});

test("every slip at every place in a word finds its page first", () => {
  const word = "architec";
  for (let at = 0; at < word.length - 1; at++) {
    const [before, a, b, after] = [word.slice(0, at), word[at], word[at + 1], word.slice(at + 2)];
    for (const typed of [b, `q${b}`, b + a, `${a}q${b}`].map((middle) => before + middle + after))
      expect(idsFor("en", typed)[0], typed).toBe("architecture");
  }
});

test.each([
  ["C#", ["code"]],
  ["c++", ["firmware"]],
  ["C", ["grades"]],
  ["F#", []],
  ["soc", ["monitoring"]],
  ["rate", ["testing"]],
  ["27002", []],
  // With a slip, each could be cut into a stop word and a word of the site.
  ["arrlogs", []],
  ["javaanx", []],
])("%j finds only the pages that name it", (query, ids) => {
  expect(idsFor("en", query)).toEqual(ids);
});

describe("an identifier is never corrected", () => {
  const pages = { advisory: ["CVE-2026-12345 in a gateway", "NIS2", "Found in 2025."], other: ["Logs", "", "A CVE."] };
  const index = load(buildIndex(documentsOf(pages)), "en");
  const idsOf = (query) => find(index, query).results.map(({ id }) => id);

  test.each(["CVE-2025-12345", "CVE-2026-12346", "CVE-2026-1234", "cve 2025-12345", "NIS3"])(
    "%s finds nothing",
    (query) => {
      expect(idsOf(query)).toEqual([]);
    },
  );

  test.each(["CVE-2026-12345", "cve\u20112026\u201112345", "CVE 2026-12345", "12345", "nsi2"])(
    "%s finds its page",
    (query) => {
      expect(idsOf(query)).toEqual(["advisory"]);
    },
  );
});

test.each(["faktura", "fakturaen", "fakturaer"])("%s finds the verb of that noun", (query) => {
  const pages = { answer: ["Når fakturerer dere?", ""], fraud: ["Svindel", "", "En falsk faktura."] };
  const { results } = find(load(buildIndex(documentsOf(pages)), "no"), query);
  expect(results.map(({ id }) => id)).toEqual(["answer", "fraud"]);
});

test("a slip that is also the start of a word finds both", () => {
  const index = load(buildIndex(documentsOf({ law: ["DORA", ""], disks: ["Durable disks", ""] })), "en");
  expect(find(index, "dura").results.map(({ id }) => id)).toEqual(expect.arrayContaining(["law", "disks"]));
});

test("a slip in a query of stop words still finds the rest of them", () => {
  expect(idsFor("en", "we aer")).toContain("testing");
});

test("a word does not find the stop words that start with its stem", () => {
  const pages = { storm: ["Været", ""], other: ["Kurs", "", "Det skal være enkelt."] };
  expect(find(load(buildIndex(documentsOf(pages)), "no"), "været").results.map(({ id }) => id)).toEqual(["storm"]);
});

test("a title outranks a mention", () => {
  expect(idsFor("en", "penetration")).toEqual(["testing", "code"]);
});

test("a page whose title starts with the query leads one that has the word further on", () => {
  const pages = { service: ["AI og personvern", ""], policy: ["Personvernerklæring", ""] };
  const { results } = find(load(buildIndex(documentsOf(pages)), "no"), "personvern");
  expect(results.map(({ id }) => id)).toEqual(["policy", "service"]);
});

test("a page about one word of two is found beside a page that only mentions both", () => {
  expect(idsFor("en", "firmware social")).toEqual(["firmware"]);
  expect(idsFor("en", "penetration java")).toEqual(expect.arrayContaining(["code", "testing"]));
});

test("a synonym finds the pages about its phrase, or else those that mention it", () => {
  expect(idsFor("en", "ethical hacking")).toEqual(["testing"]);
  expect(idsFor("en", "office")).toEqual(["monitoring"]);
  expect(idsFor("en", "unicorn")).toEqual([]);
  const unused = [];
  withSynonyms(english, synonyms, (phrase) => unused.push(phrase));
  expect(unused).toEqual(["no such phrase"]);
});

test("a Norwegian page answers to its English keywords and synonyms", () => {
  expect(idsFor("no", "ethical hacking")).toEqual(["testing"]);
  expect(idsFor("no", "zero trust")).toEqual(["architecture"]);
});

test("a guess and a partial match are both owned up to", () => {
  expect(find(indexes.en, "network zones")).toMatchObject({ unknown: [], partial: false, results: { length: 1 } });
  expect(find(indexes.en, "Netwrok zones")).toMatchObject({ unknown: ["Netwrok"], partial: false });
  expect(find(indexes.en, "java zones")).toMatchObject({ unknown: [], partial: true, results: { length: 2 } });
});

test("a hit marks whole words, as the page spells them", () => {
  const marked = (fragments) => fragments.map(({ text, matches }) => (matches ? `[${text}]` : text)).join("");
  const { terms } = find(indexes.no, "overvaking").results[0];
  expect(marked(highlight("Om Sikkerhetsovervåking.", terms))).toBe("Om [Sikkerhetsovervåking].");
  expect(marked(excerptOf(english[2], ["email"]))).toBe("We said so by [e-mail].");
  expect(marked(excerptOf(english[2], ["ai"]))).toBe("About architecture.");

  const long = { ...english[0], passages: [`${"before ".repeat(50)}needle${" after".repeat(50)}`] };
  expect(marked(excerptOf(long, ["needle"]))).toMatch(/^… (before ){8,10}\[needle\]( after){20,30} …$/);
});
