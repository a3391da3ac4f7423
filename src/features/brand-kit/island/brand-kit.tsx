import downloadIcon from "virtual:icon/lucide/download";
import { type ReactElement, useEffect, useRef, useState } from "react";
import type { Words } from "../../../i18n/dictionaries";
import type { Page } from "../../../schema/resolved";
import { Checklist } from "../../../ui/checklist";
import { Icon } from "../../../ui/icon";
import type { Logo, LogoId } from "../logos";

type Content = Page<"brand-assets">;

type DescribedLogo = Logo & NonNullable<Content["logos"][LogoId]>;

/** What the Worker answers to the right key. */
export type Kit = Pick<Content, "unlocked" | "guidelines" | "closing"> & { logos: DescribedLogo[] };

export interface KitProps {
  labels: Words["brand"] & Pick<Words["common"], "loading" | "download">;
  contactHref: string;
  /** The colour of a dark ground. */
  night: string;
}

/** A PNG's Base64 as its bytes. */
const bytesOf = (png: string): Uint8Array<ArrayBuffer> => Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0));

const urlOf = (part: BlobPart, type = "image/svg+xml"): string => URL.createObjectURL(new Blob([part], { type }));

/**
 * The logo, centred on a ground that fills the tab, since a transparent white one would not show. It is an image
 * there, so that the page's CSP, which the tab inherits, leaves its styles alone.
 */
function previewOf(logo: Logo, ground: string): string {
  const { width, height } = logo;
  const data = "svg" in logo ? `svg+xml,${encodeURIComponent(logo.svg)}` : `png;base64,${logo.png}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${[-width / 2, -height / 2, width * 2, height * 2].join(" ")}">
    <rect x="-5000%" y="-5000%" width="10000%" height="10000%" fill="${ground}"/>
    <image width="${width}" height="${height}" href="data:image/${data}"/></svg>`;
}

function LogoCard({ logo, labels, night }: { logo: DescribedLogo } & Omit<KitProps, "contactHref">): ReactElement {
  const isWhite = logo.id === "white";
  const [urls] = useState(() => ({
    file: "svg" in logo ? urlOf(logo.svg) : urlOf(bytesOf(logo.png), "image/png"),
    preview: urlOf(previewOf(logo, isWhite ? night : "#fff")),
  }));
  const subject = <span className="sr-only">{`: ${logo.title}`}</span>;
  return (
    <li className="flex flex-col">
      <div className={`grid h-48 place-items-center rounded border p-3 ${isWhite ? "bg-night" : "bg-white"}`}>
        <img
          src={urls.file}
          alt={logo.title}
          width={logo.width / 2}
          height={logo.height / 2}
          className="max-h-40 min-h-10 min-w-10 object-contain"
        />
      </div>
      <h3 className="mt-5 text-item">{logo.title}</h3>
      <p className="caption mt-1">{`${"svg" in logo ? "SVG" : "PNG"}, ${logo.width} × ${logo.height}`}</p>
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

export function BrandKit({ kit, labels, contactHref, night }: KitProps & { kit: Kit }): ReactElement {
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
          <LogoCard key={logo.id} logo={logo} labels={labels} night={night} />
        ))}
      </ul>
      <div className="halves border-t pt-12">
        <h2 className="text-subheading lg:col-span-2">{kit.guidelines.title}</h2>
        {(["do", "avoid"] as const).map((side) => (
          <div key={side}>
            <h3 className="mb-4 text-item">{kit.guidelines[side].title}</h3>
            <Checklist items={kit.guidelines[side].items} mark={side === "do" ? "tick" : "cross"} />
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
