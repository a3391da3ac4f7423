import { addressLine } from "../../site/address";
import type { Extras, SectionContext, Written } from "../context";

/** Every form shows the contact details, and a search for them should find the contact page. */
export function resolveForm(form: Written<"form">, { route, content }: SectionContext): Written<"form"> & Extras {
  const { phone, support, email, address } = content.company;
  return route.kind === "contact"
    ? { ...form, words: [phone, support?.phoneHours, email, addressLine(address)] }
    : form;
}
