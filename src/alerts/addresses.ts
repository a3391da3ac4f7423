/** The addresses in a setting such as `MAIL_TO`, each once. Commas, semicolons or spaces part them. */
export function addressesIn(setting: string = ""): string[] {
  const addresses = setting.split(/[\s,;]+/).filter(Boolean);
  return [...new Map(addresses.map((address) => [address.toLowerCase(), address])).values()];
}
