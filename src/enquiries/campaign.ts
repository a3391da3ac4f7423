import { withoutAmp } from "../site/query";

const longestCampaign = 200;

/** One line of plain text. Anyone can write a link, so a long one is cut and never costs a visitor the enquiry. */
export const cleanCampaign = (text: string): string =>
  text
    .slice(0, longestCampaign)
    .replace(/[\s\p{C}]+/gu, " ")
    .trim();

/** `utm_source=linkedin&utm_campaign=nis2` is `linkedin / nis2`. A later page of the visit has that as `campaign`. */
export function campaignIn(query: URLSearchParams): string {
  const tags = ["utm_source", "utm_campaign"].map((name) => withoutAmp(query).get(name)?.trim());
  return cleanCampaign(tags.filter(Boolean).join(" / ")) || cleanCampaign(query.get("campaign") ?? "");
}
