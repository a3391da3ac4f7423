/** The networks that the footer can link to, by the names of their icons in Simple Icons. */
export const networkNames = {
  linkedin: "LinkedIn",
  x: "X",
  github: "GitHub",
  substack: "Substack",
  bluesky: "Bluesky",
  mastodon: "Mastodon",
  facebook: "Facebook",
  instagram: "Instagram",
  youtube: "YouTube",
};
