# What the pages of 3.0 took from the dictionaries. In a page of sections, these words are content.
about: { en: About, no: Om oss }
active: { en: Active, no: Aktivt }
allArticles: { en: View all articles, no: Se alle artikler }
allCases: { en: View all case studies, no: Se alle kundehistorier }
allQuestions: { en: See all questions, no: Se alle spørsmål }
allServices: { en: View all services, no: Se alle tjenester }
allTestimonials: { en: Read all testimonials, no: Les alle kundeuttalelser }
articles: { en: Articles, no: Artikler }
askForDocuments: { en: Ask for documents, no: Be om dokumentasjon }
audience: { en: Who it is for, no: Hvem det passer for }
backToCases: { en: Back to case studies, no: Tilbake til kundehistoriene }
careers: { en: Careers, no: Karriere }
cases: { en: Cases, no: Kundehistorier }
contactUs: { en: Contact us, no: Kontakt oss }
contributing: { en: We contribute, no: Vi bidrar }
deliverables: { en: What you get, no: Dette får dere }
describeIt:
  en: Describe it in a few lines. If we are not the right firm for the job, we will tell you.
  no: Beskriv det med noen få linjer. Er vi ikke de rette til jobben, sier vi fra.
discuss: { en: Discuss your needs, no: Fortell oss hva dere trenger }
duration: { en: How long it takes, no: Varighet }
estimate: { en: Estimate your test, no: Se hvor lang tid testen tar }
exclusions: { en: What is not included, no: Dette inngår ikke }
faq: { en: FAQ, no: Spørsmål }
figures: { en: In figures, no: Nøkkeltall }
frameworks: { en: Frameworks, no: Rammeverk }
help: { en: Where we can help, no: Dette kan vi hjelpe med }
howWeWork: { en: How we work, no: Slik jobber vi }
inPractice: { en: In practice, no: I praksis }
inShort: { en: In short, no: Kort fortalt }
interviews: { en: Interviews, no: Intervjuer }
kept: { en: How long, no: Hvor lenge }
moreCases: { en: View more case studies, no: Se flere kundehistorier }
news: { en: News, no: Aktuelt }
openings: { en: View open positions, no: Se ledige stillinger }
ourServices: { en: View our services, no: Se tjenestene våre }
price: { en: How it is priced, no: Prismodell }
problem: { en: "Have a problem like this?", no: "Har dere et lignende problem?" }
projects: { en: Projects, no: Prosjekter }
protect: { en: Tell us what you need to protect, no: Fortell oss hva dere må beskytte }
readMore: { en: Read more, no: Les mer }
related: { en: Compare with related services, no: Sammenlign med lignende tjenester }
results: { en: Results, no: Resultater }
secondOpinion: { en: "Unsure what this means for you?", no: "Usikre på hva dette betyr for dere?" }
services: { en: Services, no: Tjenester }
servicesUsed: { en: Services used, no: Tjenester i oppdraget }
solutions: { en: Solutions, no: Løsninger }
start: { en: When we can start, no: Oppstart }
startCheck: { en: Start the check, no: Start sjekken }
startConversation: { en: Start a conversation, no: Ta en prat med oss }
startProject: { en: Start a project, no: Start et prosjekt }
tagline: { en: "{tagline}", no: "{tagline}" }
talk: { en: Talk to us, no: Snakk med oss }
technologies: { en: Technologies, no: Teknologi }
testimonials: { en: Testimonials, no: Kundeuttalelser }
what: { en: What we store, no: Hva vi lagrer }
when: { en: When it is stored, no: Når det lagres }
why: { en: "Why, and who gets it", no: "Hvorfor, og hvem som får det" }
securityTxt: { en: security.txt, no: security.txt }
servicesInDetail: { en: Each service in detail, no: Mer om hver tjeneste }
