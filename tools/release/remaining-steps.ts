/** What only a person can do, in an order that keeps the old site and the firm's mail working throughout. */
export function remainingSteps(host: string, sender: string): string {
  const domain = host.replace(/^www\./, "");
  const otherHost = host === domain ? `www.${domain}` : domain;
  const mailDomain = sender.split("@").at(-1);
  const steps = [
    "Settle what `npm run check:launch` lists.",
    "Have each recipient open the link in Cloudflare's mail.",
    `Add ${domain} to Cloudflare, and compare the imported DNS records with the old host's. Leave mail hosts unproxied.
    ${host} and ${otherHost} must be proxied. If one has no record, give it AAAA 100::`,
    "At the registrar, turn DNSSEC off, and wait for its DS record to expire.",
    "Change the nameservers there, and see that the old site and your mail still work.",
    "Turn DNSSEC on through Cloudflare.",
    `Under Email Service > Email Sending, onboard ${mailDomain}. Every new record must end in that name.
    Never turn on Email Routing for ${domain}: it takes over the MX records, and your own mail stops.`,
    "Turn off its Email preview, which keeps each enquiry's text at Cloudflare for a week.",
    "Turn on Always Use HTTPS.",
    `Turn off Web Analytics, Email Address Obfuscation, Rocket Loader, Bot Fight Mode, JavaScript Detections,
    Network Error Logging and Speed Brain.`,
    "Run `npm run deploy`. The site is then on workers.dev, and the old one is untouched.",
    "Send an enquiry there, and see that the mail arrives.",
    `Run \`npm run deploy -- --attach-domain\`, and commit wrangler.toml. ${host} now shows the new site.`,
    `Under Rules, redirect ${otherHost} to https://${host}.`,
    `Have a monitor outside Cloudflare fetch https://${host}/api/health every five minutes.`,
  ];
  const numbered = steps.map((text, index) => `${String(index + 1).padStart(2)}. ${text}`);
  return [
    "\nWhat remains for you:",
    ...numbered,
    "docs/deploy.md says how to go back, and how to deploy from GitHub.",
  ].join("\n");
}
