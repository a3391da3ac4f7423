import type { ReactElement } from "react";

interface ProseProps {
  body: { html: string };
  className?: string;
  lang?: string;
}

/** Markdown compiled by the build, which escapes any HTML in it. Never give this a visitor's text. */
export function Prose({ body, className, lang }: ProseProps): ReactElement {
  return (
    <div
      lang={lang}
      className={className ? `rich-text ${className}` : "rich-text"}
      // biome-ignore lint/security/noDangerouslySetInnerHtml: the markup comes from the build
      dangerouslySetInnerHTML={{ __html: body.html }}
    />
  );
}
