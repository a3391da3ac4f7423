import type { Palette } from "../../src/schema/palette";

const variables = (values: Record<string, string>): string =>
  Object.entries(values)
    .map(([name, value]) => `--${name}: ${value};`)
    .join(" ");

/** The stylesheet's colours. Paper is always light, and in the dark theme a dark band is a shade deeper. */
export function coloursCss({ light, dark, buttons, wash }: Palette): string {
  const fixed = { wash, night: dark.page, "on-night": dark.accent };
  const button = ({ fill, label, rim }: Palette["buttons"]["onDark"]): string =>
    variables({ highlight: fill, "on-highlight": label, rim });
  const inLight = `color-scheme: light; ${button(buttons.onLight)} ${variables({ ...light, "logo-on-light": "block", "logo-on-dark": "none" })}`;
  const inDark = `color-scheme: dark; ${button(buttons.onDark)} ${variables({ ...dark, "logo-on-light": "none", "logo-on-dark": "block" })}`;
  return `
    :root { ${variables(fixed)} ${inLight} }
    @media screen { .dark-band { ${inDark} } }
    @media screen and (prefers-color-scheme: dark) {
      :root { ${inDark} --tint: ${dark.card}; --card: ${dark.tint}; }
      .dark-band { --page: ${dark.deep}; }
    }`;
}
