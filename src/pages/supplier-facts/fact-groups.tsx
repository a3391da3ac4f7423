import type { ReactElement } from "react";
import type { Company, Page } from "../../schema/resolved";
import { addressLine } from "../../site/address";
import type { Fact } from "../../ui/facts";
import { Prose } from "../../ui/prose";
import type { Claim } from "../parts/sample-mark";
import { type PageTools, useSite } from "../use-site";

type Stated = NonNullable<Company["supplierFacts"]>;
type Statement = Exclude<keyof Stated, "subprocessors" | "encryptionKey">;

/** The registered details need no evidence: the launch check covers them in another way. */
export type Row = Fact & Partial<Claim>;

function Subprocessors({ items }: NonNullable<Stated["subprocessors"]>): ReactElement {
  return (
    <ul className="grid gap-3 print:gap-0">
      {items.map(({ name, purpose, location }) => (
        <li key={name}>
          <strong className="block max-sm:font-normal print:inline">{name}</strong>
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
      <a href={href} className="wrap-anywhere">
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

/** The facts of the company file under the page's headings. A fact that the firm does not state has no value. */
export function factGroups({ site, t }: PageTools): Record<keyof Page<"supplier-facts">["groups"], Row[]> {
  const { company } = site;
  const stated = company.supplierFacts ?? {};
  const { subprocessors, encryptionKey } = stated;
  const words = t.supplier;
  const statement = (name: Statement): Row => {
    const fact = stated[name];
    return { label: words[name](), value: fact && <Prose body={fact.text} />, evidence: fact?.evidence };
  };
  const vat = company.vatRegistered ? t.footer.vatRegistered() : t.footer.notVatRegistered();

  return {
    company: [
      { label: words.companyForm(), value: company.companyForm },
      { label: words.founded(), value: company.founded },
      { label: words.registration(), value: `${company.register}. ${vat}` },
      { label: words.address(), value: `${addressLine(company.address)}, ${company.address.country}` },
      statement("ownership"),
    ],
    assurance: [statement("insurance"), statement("certifications"), statement("staffVetting")],
    data: [
      statement("dataLocation"),
      statement("dataRetention"),
      {
        label: words.subprocessors(),
        value: subprocessors && <Subprocessors {...subprocessors} />,
        evidence: subprocessors?.evidence,
      },
    ],
    contract: [statement("contractTerms"), statement("payment")],
    confidential: [
      statement("confidentialChannel"),
      {
        label: words.encryptionKey(),
        value: encryptionKey && <EncryptionKey {...encryptionKey} />,
        evidence: encryptionKey?.evidence,
      },
    ],
  };
}
