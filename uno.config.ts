import { defineConfig, presetWind4 } from "unocss";

// Each is a CSS variable that the content build makes from the firm's colours.
const schemeColours = ["page", "tint", "card", "ink", "muted", "link", "accent", "alarm", "hairline", "edge"];
const buttonColours = ["highlight", "on-highlight", "rim"];
// These stay the same in a dark band and in the dark theme.
const fixedColours = ["night", "on-night"];

export default defineConfig({
  content: { filesystem: ["src/{pages,sections,features,enquiries,ui}/**/*.{ts,tsx}"] },
  // base.css has the reset.
  presets: [presetWind4({ preflights: { reset: false } })],
  // Words in the source that are also the names of utilities.
  blocklist: ["table", "filter", "outline", "ring", "h1", "h2", "h3", "h4"],
  theme: {
    colors: Object.fromEntries(
      [...schemeColours, ...buttonColours, ...fixedColours].map((name) => [name, `var(--${name})`]),
    ),
    radius: { DEFAULT: "4px", xs: "2px" },
    spacing: { header: "var(--header-height)", gutter: "var(--gutter)" },
    // The header asks about `narrow`, `wide` and `widest`. A container query's rem follows the text size, so larger text gets the
    // menu button sooner. `wide` and `widest` are `lg` and `xl`, less a scroll bar.
    container: {
      column: "82.5rem",
      text: "36em",
      narrow: "23.75rem",
      wide: "62.75rem",
      widest: "78.75rem",
      two: "38rem",
      three: "56rem",
      four: "72rem",
    },
    tracking: { heading: "-0.03em", subheading: "-0.02em" },
    text: {
      display: { fontSize: "clamp(2.625rem, 1.35rem + 5.4vw, 6rem)", lineHeight: "0.98" },
      title: { fontSize: "clamp(2.125rem, 1.45rem + 3.1vw, 4.25rem)", lineHeight: "1.04" },
      heading: { fontSize: "clamp(1.75rem, 1.3rem + 2.1vw, 3.125rem)", lineHeight: "1.08" },
      subheading: { fontSize: "clamp(1.5rem, 1.3rem + 0.85vw, 2rem)", lineHeight: "1.15" },
      lead: { fontSize: "clamp(1.1875rem, 1.1rem + 0.35vw, 1.375rem)", lineHeight: "1.45" },
      item: { fontSize: "1.3125rem", lineHeight: "1.25" },
      figure: { fontSize: "clamp(2.25rem, 1.4rem + 3.6vw, 4.5rem)", lineHeight: "1" },
      note: { fontSize: "1rem", lineHeight: "1.5" },
      small: { fontSize: "0.9375rem", lineHeight: "1.45" },
      tiny: { fontSize: "0.8125rem", lineHeight: "inherit" },
    },
  },
  shortcuts: {
    column: "mx-auto w-full max-w-column px-gutter",
    split: "grid gap-x-16 gap-y-10 lg:grid-cols-[minmax(0,5fr)_minmax(0,8fr)]",
    "with-aside": "grid gap-x-16 gap-y-10 lg:grid-cols-[7fr_5fr]",
    halves: "grid gap-x-16 gap-y-12 lg:grid-cols-2",
    // Three columns on a wide screen, but two for two cards and four for four.
    thirds:
      "grid gap-x-8 gap-y-12 sm:grid-cols-2 lg:grid-cols-[repeat(var(--cards,3),minmax(0,1fr))] [&:has(>:nth-child(2):last-child)]:[--cards:2] [&:has(>:nth-child(4):last-child)]:[--cards:4]",
    actions: "flex flex-wrap items-center gap-3",
    eyebrow: "text-tiny font-bold uppercase tracking-[0.09em] text-accent",
    caption: "text-small text-muted",
    button:
      "inline-flex min-h-13 items-center justify-center gap-2 rounded border px-6 py-2 text-center font-bold leading-tight no-underline",
    "button-primary":
      "button border-rim bg-highlight text-on-highlight hover:brightness-110 disabled:cursor-progress disabled:brightness-90",
    "button-secondary": "button border-edge text-ink hover:border-ink hover:bg-tint",
    "list-link":
      "flex min-h-11 w-fit min-w-11 items-center py-1.5 leading-tight text-muted no-underline hover:text-ink hover:underline [@media(pointer:fine)]:min-h-8",
    "quiet-link": "text-ink no-underline hover:underline",
    // Makes the whole of the nearest positioned ancestor the link's target.
    "card-link": "after:absolute after:inset-0 after:content-['']",
    icon: "inline-block size-[1em] flex-none",
    logo: "w-auto max-w-[min(100%,12rem)] flex-none object-contain",
    callout: "border-l-3 border-highlight",
    "point-icon": "text-[1.75rem] text-accent",
    panel: "rounded border border-hairline bg-card p-5 sm:p-8",
    tag: "inline-block rounded border border-hairline px-3 py-1 text-small",
    control: "block min-h-13 w-full rounded border border-edge bg-card px-3.5 py-2.5 text-ink",

    // These have names so that the home page's HTML fits a connection's first round trip, about 14 kB.
    "menu-link": "quiet-link flex items-center",
    "icon-button": "grid size-[44px] flex-none place-items-center",
    "header-bar":
      "mx-auto flex h-[calc(var(--header-height)-1px)] max-w-column items-center px-gutter text-small @wide:px-[20px] @widest:px-gutter",
    "header-link": "min-h-11 px-[var(--link-gap)]",
    // A firm's name that does not fit wraps out of sight, so only the logo shows.
    "logo-link":
      "flex h-[44px] min-w-[28px] mr-auto flex-wrap items-center gap-x-[8px] overflow-hidden font-bold tracking-heading text-ink no-underline",
    // On a narrow screen this wraps to two lines before the firm's name is hidden.
    "alarm-link":
      "flex min-h-[44px] min-w-min max-w-max flex-1 items-center gap-[8px] px-[8px] font-bold leading-[1.1] text-alarm no-underline hover:underline",
    "hero-map":
      "absolute -right-32 -top-24 aspect-[4/3] w-[36rem] max-w-none object-cover sm:-right-40 sm:w-[48rem] lg:-right-72 lg:-top-14 lg:w-[60rem] xl:-right-52 xl:-top-24 xl:w-[70rem]",
    "skip-link": "fixed left-4 top-1.5 z-50 -translate-y-[200%] focus:translate-y-0",
    avatar:
      "relative grid flex-none place-items-center overflow-hidden rounded-full border border-edge bg-night font-bold text-on-night",
    "sample-mark":
      "inline-block flex-none rounded-full border border-dashed border-edge px-2.5 py-0.5 text-tiny font-normal leading-snug text-muted",
    "footer-columns":
      "grid grid-cols-[repeat(auto-fit,minmax(clamp(40%,8rem,100%),1fr))] gap-x-6 gap-y-8 py-10 sm:gap-y-10 sm:py-16 md:grid-cols-4 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-[1.3fr_1.15fr]",
    "network-link": "grid size-11 place-items-center rounded bg-page forced-color-adjust-none hover:bg-tint",
    "article-row":
      "relative grid items-center gap-x-10 gap-y-1 border-t py-6 grid-cols-[11rem_1fr] lg:grid-cols-[13rem_1fr_auto]",
    "accordion-head":
      "flex items-start justify-between gap-4 py-4 font-bold leading-snug hover:text-link sm:gap-6 sm:py-5 sm:text-[1.1875rem]",
    "arrow-link":
      "inline-flex min-h-11 items-center gap-2 text-note font-bold no-underline wrap-anywhere hover:underline",
    // Not `touch-pan-y`, whose variables have no value here, so that the browser would take a swipe for itself.
    "toast-region":
      "fixed inset-x-4 bottom-4 z-50 [touch-action:pan-y_pinch-zoom] select-none md:left-auto md:w-full md:max-w-[420px]",
    "large-quote": "max-w-[32em] text-[clamp(1.375rem,1rem+1.6vw,2.25rem)] leading-[1.28] tracking-subheading",
    "picture-frame": "aspect-[8/5] w-full rounded bg-night object-cover",
  },
});
