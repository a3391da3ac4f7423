// The law behind src/compliance/deadlines.ts: change the two together.
// `holds` lists what a report must contain. Each part between semicolons becomes a heading in its draft.
export const reporting = {
  reporting: {
    sooner:
      "A telecoms provider must warn Nkom within 30 minutes (ekomforskriften § 2-8). Other sector rules, sikkerhetsloven and your contracts may also set earlier deadlines.",
    rules: {
      gdpr: {
        name: "GDPR",
        appliesIf:
          "Applies if personal data was exposed, changed, lost or locked, and you are its controller. You need not report if the breach is unlikely to put people at risk. If you are a processor, tell the controller without undue delay.",
        recipient: "Datatilsynet, through Altinn",
      },
      dsl: {
        name: "Digitalsikkerhetsloven",
        appliesIf:
          "Applies if you provide an essential service under this Norwegian act, and the incident significantly affects it. Cloud services, marketplaces and search engines under the act must notify without undue delay. If your sector’s own law is as strict or stricter, follow that instead (§ 5).",
        recipient: "Your supervisory authority, with a copy to NSM",
      },
      nis2: {
        name: "NIS2",
        appliesIf:
          "Applies if an EU state’s NIS2 law covers you, and the incident is significant. NIS2 was not yet Norwegian law when we last checked.",
        recipient: "Your EU state’s CSIRT or competent authority",
      },
      dora: {
        name: "DORA",
        appliesIf:
          "Applies if you are a financial entity under DORA, and you classify the ICT incident as major. The clock adds no time for weekends, because banks and some others get no extension for the first two reports.",
        recipient: "Finanstilsynet, on Altinn form KRT-3190",
      },
      cra: {
        name: "Cyber Resilience Act",
        appliesIf:
          "Applies if you make software or a connected product for the EU market, older products included. Report a vulnerability in it that is being exploited, or a severe incident that affects its security. The act was not yet part of the EEA Agreement when we last checked, but it binds Norwegian makers who sell in the EU.",
        recipient: "The coordinating CSIRT and ENISA",
      },
    },
    deadlines: {
      "gdpr-72h": {
        title: "Breach notification",
        counted: "72 hours from when you became aware. You may report in stages.",
        holds:
          "What happened; The kinds of people affected, and roughly how many; The kinds of records affected, and roughly how many; Data protection officer or other contact; Likely consequences; Measures taken or planned; If this is sent after 72 hours, the reason for the delay",
        section: "GDPR art. 33",
      },
      "dsl-24h": {
        title: "First notice",
        counted: "24 hours from when you became aware.",
        holds:
          "The service affected; The incident, with possible causes and consequences; The number of users affected; Effects in other countries",
        section: "Digitalsikkerhetsforskriften § 17(1)",
      },
      "dsl-72h": {
        title: "Update",
        counted:
          "72 hours from when you became aware. The regulation does not say when the 72 hours start, so we use the earliest possible time.",
        holds:
          "What is new since the first notice; The service affected; The incident, with possible causes and consequences; The number of users affected; Effects in other countries",
        section: "Digitalsikkerhetsforskriften § 17(2)",
      },
      "dsl-final": {
        title: "Incident report",
        counted: "One month from when the first notice was sent.",
        holds:
          "The service affected; The incident, with possible causes and consequences; The number of users affected; Effects in other countries; Remedial measures taken",
        section: "Digitalsikkerhetsforskriften § 17(3)",
      },
      "nis2-24h": {
        title: "Early warning",
        counted: "24 hours from when you became aware.",
        holds:
          "What happened; Whether an unlawful or malicious act is suspected; Whether other countries could be affected",
        section: "NIS2 art. 23(4)(a)",
      },
      "nis2-72h": {
        title: "Incident notification",
        counted: "72 hours from when you became aware, but only 24 if you provide a trust service and it is affected.",
        holds:
          "What is new since the early warning; First assessment of severity and impact; Indicators of compromise, if any",
        section: "NIS2 art. 23(4)(b)",
      },
      "nis2-final": {
        title: "Final report",
        counted:
          "One month from when the incident notification was sent. If the incident is not over, send a progress report.",
        holds:
          "Detailed description, with severity and impact; The likely threat or root cause; Measures taken and under way; Effects in other countries, if any",
        section: "NIS2 art. 23(4)(d) and (e)",
      },
      "dora-initial": {
        title: "Initial notification",
        counted:
          "4 hours from classifying it as major, and at most 24 hours from when you became aware. If you classify it after those 24 hours, you have 4 hours from then.",
        holds:
          "Our reference for the incident; What happened; When and how it was detected; The criteria that make it major; The countries affected; Where it came from, if known; Whether a continuity plan is in use",
        section: "Regulation (EU) 2025/301 arts. 2 and 5",
      },
      "dora-intermediate": {
        title: "Intermediate report",
        counted:
          "72 hours from when the initial notification was sent, even if nothing has changed. Update it once you have recovered.",
        holds:
          "The authority’s reference for the incident; When it occurred, and when normal operation was restored; The type of incident, and the attacker’s techniques; The processes and infrastructure affected; The effect on clients’ financial interests; Other authorities notified; Temporary measures taken or planned; Indicators of compromise, if any",
        section: "Regulation (EU) 2025/301 arts. 3 and 5",
      },
      "dora-final": {
        title: "Final report",
        counted: "One month from when the intermediate report, or its last update, was sent.",
        holds:
          "The root causes; When the incident was resolved, and its causes removed; How it was resolved; Costs, losses and sums recovered; Whether it has happened before",
        section: "Regulation (EU) 2025/301 arts. 4 and 5",
      },
      "cra-24h": {
        title: "Early warning",
        counted: "24 hours from when you became aware.",
        holds:
          "The product, and the vulnerability or incident; The EU states where the product is available; For an incident, whether an unlawful or malicious act is suspected",
        section: "Regulation (EU) 2024/2847 art. 14(2)(a) and (4)(a)",
      },
      "cra-72h": {
        title: "Notification",
        counted: "72 hours from when you became aware.",
        holds:
          "The product; The nature of the vulnerability and its exploit, or of the incident; For an incident, a first assessment; Measures taken; What users can do; How sensitive this information is",
        section: "Regulation (EU) 2024/2847 art. 14(2)(b) and (4)(b)",
      },
      "cra-final": {
        title: "Final report",
        counted:
          "For an incident, one month from when the notification was sent. For a vulnerability, 14 days from when a fix or workaround is available.",
        holds:
          "Detailed description, with severity and impact; For an incident, the likely threat or root cause; For a vulnerability, what is known of who exploited it; The security update, and other measures taken and under way",
        section: "Regulation (EU) 2024/2847 art. 14(2)(c) and (4)(c)",
      },
    },
  },
};
