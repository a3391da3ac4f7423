/** Such as `Storgata 1, 0155 Oslo`. */
export const addressLine = ({ street, postalCode, city }: Record<"street" | "postalCode" | "city", string>): string =>
  `${street}, ${postalCode} ${city}`;
