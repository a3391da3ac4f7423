import { withoutAmp } from "../site/query";

const longestTag = 50;

// Up to four words. With no dot, colon, slash or at sign, it can be neither an address nor a URL.
const label = /^[\p{L}\p{N}][\p{L}\p{N}_+&-]*( [\p{L}\p{N}_+&-]+){0,3}$/u;

/** Anyone can write a link, and its tags stand among our own lines in the firm's mail. So what is no label is dropped. */
function campaignOf(tags: (string | null)[]): string {
  return tags
    .filter((tag): tag is string => !!tag && tag.length <= longestTag)
    .map((tag) => tag.normalize().toLowerCase().replace(/\s+/g, " ").trim())
    .filter((tag) => label.test(tag))
    .join(" / ");
}

/** A campaign as it is passed on and stored: a source and a name, or one of them. */
export const cleanCampaign = (text: string): string => campaignOf(text.split(" / ", 2));

/** `utm_source=LinkedIn&utm_campaign=nis2` is `linkedin / nis2`. A later page of the visit has that as `campaign`. */
export function campaignIn(search: URLSearchParams): string {
  const query = withoutAmp(search);
  return campaignOf([query.get("utm_source"), query.get("utm_campaign")]) || cleanCampaign(query.get("campaign") ?? "");
}
