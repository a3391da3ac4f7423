import type { Company, Html } from "../../schema/resolved";
import { addressLine } from "../../site/address";
import { plainText } from "../../site/page-text";
import type { Extras, SectionContext, Written } from "../context";

type Stated = NonNullable<Company["supplierFacts"]>;

/** The registered details need no evidence: the launch check covers them in another way. */
export interface Fact extends Pick<Stated, "subprocessors" | "encryptionKey"> {
  label: string;
  value?: string | undefined;
  text?: Html;
  evidence?: boolean;
}

interface SupplierFacts extends Omit<Written<"supplier-facts">, "groups">, Extras {
  groups: { id: string; icon: string; title: string; facts: Fact[] }[];
}

/** A fact that the firm does not state is left out. */
function factsOf({ content: { company }, t }: SectionContext): Record<string, Fact[]> {
  const stated = company.supplierFacts ?? {};
  const { subprocessors, encryptionKey } = stated;
  const words = t.supplier;
  const statements = (...names: Exclude<keyof Stated, "subprocessors" | "encryptionKey">[]): Fact[] =>
    names.flatMap((name) => (stated[name] ? { label: words[name](), ...stated[name] } : []));
  const vat = company.vatRegistered ? t.footer.vatRegistered() : t.footer.notVatRegistered();
  return {
    company: [
      { label: words.companyForm(), value: company.companyForm },
      ...(company.founded ? [{ label: words.founded(), value: String(company.founded) }] : []),
      { label: words.registration(), value: `${company.register}. ${vat}` },
      { label: words.address(), value: `${addressLine(company.address)}, ${company.address.country}` },
      ...statements("ownership"),
    ],
    assurance: statements("insurance", "certifications", "staffVetting"),
    data: [
      ...statements("dataLocation", "dataRetention"),
      ...(subprocessors ? [{ label: words.subprocessors(), subprocessors, evidence: subprocessors.evidence }] : []),
    ],
    contract: statements("contractTerms", "payment"),
    confidential: [
      ...statements("confidentialChannel"),
      ...(encryptionKey ? [{ label: words.encryptionKey(), encryptionKey, evidence: encryptionKey.evidence }] : []),
    ],
  };
}

const wordsOf = ({ text, subprocessors }: Fact): string[] => [
  ...(text ? plainText(text.html).split("\n") : []),
  ...(subprocessors?.items ?? []).flatMap(({ name, purpose, location }) => [name, purpose, location]),
];

export function resolveSupplierFacts(section: Written<"supplier-facts">, context: SectionContext): SupplierFacts {
  const { legalName, organisationNumber } = context.content.company;
  const factsByGroup = factsOf(context);
  const groups = Object.entries(section.groups).flatMap(([id, group]) => {
    const facts = factsByGroup[id] ?? [];
    return group && facts.length > 0 ? { id, ...group, facts } : [];
  });
  const words = [legalName, organisationNumber, ...groups.flatMap(({ facts }) => facts.flatMap(wordsOf))];
  return { ...section, groups, words, anchors: groups.map(({ id }) => id) };
}
