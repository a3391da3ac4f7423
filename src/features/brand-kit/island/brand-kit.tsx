import downloadIcon from "virtual:icon/lucide/download";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Words } from "../../../i18n/dictionaries";
import type { Page } from "../../../schema/resolved";
import { Checklist } from "../../../ui/checklist";
import { Icon } from "../../../ui/icon";
import type { Logo as DrawnLogo, LogoId } from "../logos";

type Content = Page<"brand-assets">;

type Logo = DrawnLogo & NonNullable<Content["logos"][LogoId]>;

/** What the Worker answers to the right key. */
export type Kit = Pick<Content, "unlocked" | "guidelines" | "closing"> & { logos: Logo[] };

export interface KitProps {
  labels: Words["brand"] & Pick<Words["common"], "loading" | "download">;
  contactHref: string;
}

const urlOf = (svg: string): string => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

/** The logo, centred on a ground that fills the tab. The file itself is transparent, so the white one would not show. */
function previewOf(logo: Logo): string {
  const { svg, width, height } = logo;
  const view = [-width / 2, -height / 2, width * 2, height * 2].join(" ");
  const ground = `<rect x="-5000%" y="-5000%" width="10000%" height="10000%" fill="${logo.ground}"/>`;
  return svg.replace(/^<svg[^>]*>/, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view}">${ground}`);
}

function LogoCard({ logo, labels }: { logo: Logo; labels: KitProps["labels"] }): ReactElement {
  const [urls] = useState(() => ({ file: urlOf(logo.svg), preview: urlOf(previewOf(logo)) }));
  const subject = <span className="sr-only">{`: ${logo.title}`}</span>;
  return (
    <li className="flex flex-col">
      <div
        className={`grid h-48 place-items-center rounded border p-3 ${logo.ground === "#fff" ? "bg-white" : "bg-night"}`}
      >
        <img src={urls.file} alt={logo.title} width={logo.width / 2} height={logo.height / 2} />
      </div>
      <h3 className="mt-5 text-item">{logo.title}</h3>
      <p className="caption mt-1">{`SVG, ${logo.width} × ${logo.height}`}</p>
      <p className="mt-2 text-note">{logo.text}</p>
      <p className="mt-2 text-note text-muted">{logo.useCase}</p>
      <p className="actions mt-auto pt-5 text-note">
        <a href={urls.file} download={logo.filename} className="button-secondary">
          <Icon svg={downloadIcon} />
          {labels.download}
          {subject}
        </a>
        <a href={urls.preview} target="_blank" rel="noopener" className="p-3 font-bold">
          {labels.preview}
          {subject}
        </a>
      </p>
    </li>
  );
}

export function BrandKit({ kit, labels, contactHref }: KitProps & { kit: Kit }): ReactElement {
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), []);
  return (
    <div className="grid gap-16">
      <div>
        <h2 ref={title} tabIndex={-1} className="text-heading outline-none">
          {kit.unlocked.title}
        </h2>
        <p className="mt-4 max-w-[34em] text-muted">{kit.unlocked.text}</p>
      </div>
      <ul className="thirds">
        {kit.logos.map((logo) => (
          <LogoCard key={logo.id} logo={logo} labels={labels} />
        ))}
      </ul>
      <div className="halves border-t pt-12">
        <h2 className="text-subheading lg:col-span-2">{kit.guidelines.title}</h2>
        {(["do", "avoid"] as const).map((side) => (
          <div key={side}>
            <h3 className="mb-4 text-item">{kit.guidelines[side].title}</h3>
            <Checklist items={kit.guidelines[side].items} mark={side === "do" ? "yes" : "no"} />
          </div>
        ))}
      </div>
      <div className="panel">
        <h2 className="text-subheading">{kit.closing.title}</h2>
        <p className="mb-6 mt-3 text-muted">{kit.closing.text}</p>
        <a href={contactHref} className="button-primary">
          {labels.contact}
        </a>
      </div>
    </div>
  );
}
