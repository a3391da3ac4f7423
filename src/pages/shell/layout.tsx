import type { ReactElement, ReactNode } from "react";
import { LanguageProvider } from "../../i18n/language-provider";
import { SiteContext } from "../use-site";
import type { Visit } from "../visit";
import { Footer } from "./footer";
import { Header } from "./header";

export function Layout({ visit, children }: { visit: Visit; children: ReactNode }): ReactElement {
  return (
    <LanguageProvider language={visit.site.language}>
      <SiteContext value={visit.site}>
        <Header {...visit} />
        <main id="main" tabIndex={-1}>
          {children}
        </main>
        <Footer {...visit} />
        {visit.refusal && <div className="double-tap-shield" />}
      </SiteContext>
    </LanguageProvider>
  );
}
