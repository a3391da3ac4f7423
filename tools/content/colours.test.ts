import { wcagContrast } from "culori";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brandSchema } from "../../src/schema/brand";
import { paletteOf } from "../../src/schema/palette";

describe("the colours", () => {
  const mistakesIn = (colours) =>
    brandSchema.safeParse({ colours }).error?.issues.map(({ path, message }) => `${path.at(-1)}: ${message}`) ?? [];

  test.each(["#0A1A24", "0a1a24", " rgb(10, 26, 36) "])("%j is read as a designer hands it over", (dark) => {
    expect(brandSchema.parse({ colours: { dark } }).colours).toEqual({ dark: "#0a1a24" });
  });

  test.each([
    [{ dark: "" }, /^dark: must be a solid colour in quotes/],
    [{ dark: "#0a1a2480" }, /^dark: must be a solid colour/],
    [{ dark: "#777" }, /^dark: gives text on a light ground a contrast of 3\.7:1.* darker/],
    [{ light: "#999" }, /^light: gives text .* lighter/],
    [{ link: "#4aa3df" }, /^link: gives a link on a light ground a contrast of 2\.2:1/],
    [{ highlight: "#7a7a7a" }, /^highlight: gives the text of a button a contrast of 4\.2:1/],
  ])("%j is refused", (colours, message) => {
    expect(mistakesIn(colours)).toContainEqual(expect.stringMatching(message));
  });

  test.each([
    { dark: "#000", light: "#fff", highlight: "#c8102e" },
    { dark: "#001f5b", light: "#f5f8fc", highlight: "#00c2a8" },
    { dark: "#12332a", light: "#fbf7ef", highlight: "#f2c14e" },
    { dark: "#2b1238", highlight: "#5b2bd6", link: "#5b2bd6" },
  ])("%j is taken", (colours) => expect(mistakesIn(colours)).toEqual([]));

  test("whatever is taken has AA for all text, and a button that stands out, on every ground", () => {
    const hex = (min, max) =>
      fc
        .array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 })
        .map((bytes) => `#${Buffer.from(bytes).toString("hex")}`);
    const brands = fc.record({ dark: hex(0, 90), light: hex(215, 255), highlight: hex(0, 255) });
    const taken = fc.sample(brands, { seed: 1, numRuns: 200 }).filter((colours) => mistakesIn(colours).length === 0);
    expect(taken.length).toBeGreaterThan(40);
    for (const { light, dark, buttons, wash } of [...taken, { highlight: "#0b2a4a" }].map(paletteOf)) {
      expect(wcagContrast(dark.page, wash)).toBeGreaterThanOrEqual(4.5);
      for (const [scheme, button] of [
        [light, buttons.onLight],
        [dark, buttons.onDark],
      ]) {
        const { page, tint, card, deep = page, hairline, edge, ...text } = scheme;
        expect(wcagContrast(button.label, button.fill)).toBeGreaterThanOrEqual(4.5);
        for (const ground of [page, tint, card, deep]) {
          expect(wcagContrast(scheme === dark ? button.fill : button.rim, ground)).toBeGreaterThanOrEqual(3);
          for (const colour of Object.values(text)) expect(wcagContrast(colour, ground)).toBeGreaterThanOrEqual(4.5);
        }
      }
    }
  });

  test("a warning is amber, whatever the firm's colours", () => {
    const { light, dark } = paletteOf({ highlight: "#1f9d55", dark: "#12332a" });
    expect([light.warning, dark.warning]).toEqual(["#8a4b00", "#ffbf4d"]);
  });
});
