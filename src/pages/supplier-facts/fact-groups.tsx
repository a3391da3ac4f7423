import type { ReactElement, ReactNode } from "react";
import type { Company, Page } from "../../schema/resolved";
import { Prose } from "../../ui/prose";
import { type PageTools, useSite } from "../use-site";

type Stated = NonNullable<Company["supplierFacts"]>;
type Statement = Exclude<keyof Stated, "subprocessors" | "encryptionKey">;

export interface Fact {
  label: string;
  value: ReactNode;
  /** Left out for the registered details, which the launch check covers in another way. */
  evidence?: boolean;
}

function Subprocessors({ items }: NonNullable<Stated["subprocessors"]>): ReactElement {
  return (
    <ul className="grid gap-3 print:gap-0">
      {items.map(({ name, purpose, location }) => (
        <li key={name}>
          <strong className="block print:inline">{name}</strong>
          <span className="text-muted print:before:content-[':_']">{`${purpose} ${location}`}</span>
        </li>
      ))}
    </ul>
  );
}

function EncryptionKey({ href, fingerprint }: NonNullable<Stated["encryptionKey"]>): ReactElement {
  const url = new URL(href, useSite().site.company.origin).href;
  return (
    <>
      <a href={href} className="[overflow-wrap:anywhere]">
        {url}
      </a>
      {fingerprint && (
        <code translate="no" className="mt-1 block">
          {fingerprint}
        </code>
      )}
    </>
  );
}

/** The facts of the company file under the page's headings. A fact that the firm does not state has no row. */
export function factGroups({ site, t }: PageTools): Record<keyof Page<"supplier-facts">["groups"], Fact[]> {
  const { company } = site;
  const { street, postalCode, city, country } = company.address;
  const stated = company.supplierFacts ?? {};
  const { subprocessors, encryptionKey } = stated;
  const words = t.supplier;
  const statements = (...names: Statement[]): Fact[] =>
    names.flatMap((name) => {
      const fact = stated[name];
      return fact ? [{ label: words[name](), value: <Prose body={fact.text} />, evidence: fact.evidence }] : [];
    });
  const vat = company.vatRegistered ? t.footer.vatRegistered() : t.footer.notVatRegistered();

  return {
    company: [
      { label: words.companyForm(), value: company.companyForm },
      ...(company.founded ? [{ label: words.founded(), value: company.founded }] : []),
      { label: words.registration(), value: `${company.register}. ${vat}` },
      { label: words.address(), value: `${street}, ${postalCode} ${city}, ${country}` },
      ...statements("ownership"),
    ],
    assurance: statements("insurance", "certifications", "staffVetting"),
    data: [
      ...statements("dataLocation", "dataRetention"),
      ...(subprocessors
        ? [
            {
              label: words.subprocessors(),
              value: <Subprocessors {...subprocessors} />,
              evidence: subprocessors.evidence,
            },
          ]
        : []),
    ],
    contract: statements("contractTerms", "payment"),
    confidential: [
      ...statements("confidentialChannel"),
      ...(encryptionKey
        ? [
            {
              label: words.encryptionKey(),
              value: <EncryptionKey {...encryptionKey} />,
              evidence: encryptionKey.evidence,
            },
          ]
        : []),
    ],
  };
}
