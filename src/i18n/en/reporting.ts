// The law behind src/features/clock/rules: change the two together.
// `holds` lists what a report must contain. Each part between semicolons becomes a heading in its draft.
export const reporting = {
  reporting: {
    sooner:
      "A telecoms provider must warn Nkom within 30 minutes of a significant loss of availability (ekomforskriften § 2-8). Other sector rules, sikkerhetsloven and your contracts may also set earlier deadlines.",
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
          "Applies if you provide an essential service under this Norwegian act, and the incident significantly affects it. Cloud services, marketplaces and search engines under the act must notify without undue delay. If your sector has rules that are at least as strict, follow those instead (§ 5).",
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
          "Applies if you are a financial entity under DORA, and you classify the ICT incident as major. A deadline on a weekend or bank holiday moves to noon on the next working day. For the first two reports, there is no such extension for banks, central counterparties, trading venues, essential or important entities under NIS2, or others that the authority has named.",
        recipient: "Finanstilsynet, on Altinn form KRT-3190",
      },
      cra: {
        name: "Cyber Resilience Act",
        appliesIf:
          "Applies if you make software or a connected product for the EU market. That includes older products. You must report any vulnerability in the product that is being exploited, and any severe incident that affects its security. The act was not yet part of the EEA Agreement when we last checked, but it applies to Norwegian manufacturers that sell in the EU.",
        recipient: "The coordinating CSIRT and ENISA, through the single reporting platform",
      },
    },
    alsoTell: {
      gdpr: "If the risk to the people affected is high, tell them too, without undue delay (art. 34).",
      dsl: "Send NSM a copy of your notice (digitalsikkerhetsforskriften § 17).",
      nis2: "Where appropriate, tell those who use your service, without undue delay (art. 23(1)).",
      dora: "Tell clients whose financial interests are affected, without undue delay (art. 19(3)). If you are going to miss a deadline, tell Finanstilsynet before it passes, and give the reason (Regulation 2025/301 art. 5(3)).",
      cra: "Tell the affected users, and say what they can do to protect themselves (art. 14(8)).",
    },
    doraSender:
      "Our name, LEI code and type of financial entity; Name and identification code of whoever submits the report for us; In a joint report, the names and LEI codes of the other entities; Contact persons; Parent company, if any; The currency of any amounts",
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
        counted:
          "72 hours from when you became aware, or 24 hours if the incident affects a trust service that you provide.",
        holds:
          "What is new since the early warning; First assessment of severity and impact; Indicators of compromise, if any",
        section: "NIS2 art. 23(4)(b)",
      },
      "nis2-final": {
        title: "Final report",
        counted:
          "One month from when the incident notification was sent. If the incident is still going on, send a progress report instead.",
        holds:
          "Detailed description, with severity and impact; The likely threat or root cause; Measures taken and under way; Effects in other countries, if any",
        section: "NIS2 art. 23(4)(d) and (e)",
      },
      "dora-initial": {
        title: "Initial notification",
        counted:
          "4 hours from when you classify the incident as major, and at most 24 hours from when you became aware of it. If you classify it after those 24 hours, you have 4 hours from the classification.",
        holds:
          "Our reference for the incident; What happened; When and how it was detected; The criteria that make it major; The countries affected; Where the incident originated, if known; Whether a business continuity plan has been activated; If it is no longer classified as major, the reclassification and its reasons; Other relevant information",
        section: "Regulation (EU) 2025/301 arts. 1, 2 and 5",
      },
      "dora-intermediate": {
        title: "Intermediate report",
        counted:
          "72 hours from when the initial notification was sent, even if nothing has changed. Update the report once operations are back to normal.",
        holds:
          "The authority’s reference for the incident; When it occurred, and when normal operation was restored; How the criteria for a major incident were met; The type of incident; The threats and the attacker’s techniques, if any; The functional areas and business processes affected; The infrastructure components affected; The effect on clients’ financial interests; Other authorities notified; Temporary measures taken or planned; Indicators of compromise, if any",
        section: "Regulation (EU) 2025/301 arts. 1, 3 and 5",
      },
      "dora-final": {
        title: "Final report",
        counted: "One month from when the intermediate report, or its last update, was sent.",
        holds:
          "The root causes; When the incident was resolved, and its causes removed; How it was resolved; Information relevant to the resolution authorities, if any; Direct and indirect costs and losses, and amounts recovered; Whether it has happened before",
        section: "Regulation (EU) 2025/301 arts. 1, 4 and 5",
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
          "The product; The nature of the incident, or of the vulnerability and how it is exploited; For an incident, a first assessment; Measures taken; What users can do; How sensitive this information is",
        section: "Regulation (EU) 2024/2847 art. 14(2)(b) and (4)(b)",
      },
      "cra-final": {
        title: "Final report",
        counted:
          "For an incident, one month from when the notification was sent. For a vulnerability, 14 days from when a corrective or mitigating measure is available.",
        holds:
          "Detailed description, with severity and impact; For an incident, the likely threat or root cause; For a vulnerability, what is known about who exploited it; The security update, and other measures taken and under way",
        section: "Regulation (EU) 2024/2847 art. 14(2)(c) and (4)(c)",
      },
    },
  },
};
