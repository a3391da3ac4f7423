import type { ReactElement, ReactNode } from "react";
import { LanguageProvider } from "../../i18n/language-provider";
import type { PageContext } from "../page-context";
import { SiteContext } from "../use-site";
import { Footer } from "./footer";
import { Header } from "./header";

export function Layout({ context, children }: { context: PageContext; children: ReactNode }): ReactElement {
  return (
    <LanguageProvider language={context.site.language}>
      <SiteContext value={context.site}>
        <Header {...context} />
        <main id="main" tabIndex={-1}>
          {children}
        </main>
        <Footer {...context} />
        {context.refusal && <div className="double-tap-shield" />}
      </SiteContext>
    </LanguageProvider>
  );
}
