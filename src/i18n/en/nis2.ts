// The law behind src/features/nis2-check/rules/nis2-scope.ts: change the two together.
export const nis2 = {
  nis2: {
    atLeastImportant: {
      title: "Yes, at least as an important entity",
      text: "Expect to register with the authority in the EU state concerned, put ten security measures in place, and report significant incidents within 24 hours. The figures that you left out only affect whether you count as an essential entity. An essential entity has the same duties, but closer supervision and higher fines.",
    },
    onlyNorwegianAct: {
      title: "No, but digitalsikkerhetsloven may apply",
      text: "Based on your answers, this company has no duties under NIS2. Norway’s own digital security act may still require you to register, secure your systems and report incidents. It has its own thresholds, so check it separately.",
    },
    sectors: {
      energy: "Energy",
      transport: "Transport (air, rail, sea, road authorities)",
      banking: "Banking",
      "financial-market": "Financial market infrastructure",
      health: "Health and medicines",
      "drinking-water": "Drinking water",
      "waste-water": "Waste water",
      saas: "Software as a service (SaaS)",
      "digital-infrastructure": "Cloud platform, data centre, CDN",
      "internet-exchange": "Internet exchange point",
      "ict-services": "Managed IT or security services",
      space: "Space (ground infrastructure)",
      postal: "Post and courier",
      waste: "Waste management",
      chemicals: "Chemicals",
      food: "Food (industry and wholesale)",
      manufacturing: "Manufacturing (devices, machinery, vehicles)",
      "digital-provider": "Marketplace, search, social network",
      research: "Research organisation",
      dns: "DNS provider",
      tld: "Top-level domain registry",
      registrar: "Domain registrar",
      telecom: "Public telecoms network or service",
      "qualified-trust": "Qualified trust services",
      trust: "Non-qualified trust services",
      "central-government": "Central government in an EU state",
      "regional-government": "Regional government in an EU state",
      critical: "Critical entity, designated by an EU state",
      other: "None of these",
    },
    reasons: {
      "outside-eu":
        "This company is not established in the EU and has no customers there, so the directive does not apply to it (arts. 2(1) and 26). A subsidiary in the EU may be covered in its own right, but that does not extend to its parent company (art. 6(38)).",
      "in-eu":
        "This company is established in the EU, so the directive can apply to it, normally under the law of the state where it is established (art. 26(1)). The answer is for this legal entity alone, and not for a parent company in Norway (art. 6(38)).",
      "serves-only":
        "This company has customers in the EU, but is not established there. In your sector, that is not enough for NIS2 to apply (art. 26(1)), though customers may pass its requirements on in contracts. A subsidiary in the EU may be covered in its own right, but that does not extend to its parent company (art. 6(38)).",
      "serves-telecom":
        "A telecoms provider can be covered without being established in the EU. It falls under the law of each EU state where it provides its service (art. 26(1)(a)).",
      "serves-digital":
        "In your sector, serving customers in the EU is enough, even if you are not established there. If you are covered, you must name a representative in one of the states that you serve, and that state’s law applies (art. 26(3)).",
      "eu-unknown":
        "You have not said whether you are established in the EU. For a Norwegian firm, that is the deciding question (art. 26).",
      "sector-unlisted":
        "Your sector is in neither Annex I nor Annex II, which list the kinds of organisation covered (art. 2(1)). An EU state can designate you under art. 2(2) only if your sector is listed. Even a secondary line of business can bring you under the directive, so run the check for each one.",
      "sector-annex-1":
        "Your sector is in Annex I. In these sectors, medium-sized organisations are important entities, and large ones are essential (arts. 2(1) and 3).",
      "sector-annex-2":
        "Your sector is in Annex II. In these sectors, both medium-sized and large organisations are important entities (arts. 2(1) and 3(2)).",
      "sector-always-essential":
        "DNS providers, top-level domain registries, qualified trust service providers, central government and designated critical entities are essential at any size (art. 3(1)).",
      "sector-telecom":
        "Providers of public telecoms networks and services are covered at any size (art. 2(2)(a)). Small providers count as important entities, and medium-sized and large ones as essential (art. 3).",
      "sector-trust":
        "Non-qualified trust service providers are covered at any size (art. 2(2)(a)). Large providers count as essential entities, and the rest as important (art. 3).",
      "sector-registrar":
        "Domain registrars are covered at any size (art. 2(4)). The directive classes them as neither essential nor important, but requires them to register and keep accurate domain data (arts. 27 and 28). We answer “important” to be safe; national law decides whether the duties and fines above apply.",
      "sector-regional":
        "Each EU state uses a risk assessment to decide which regional bodies are covered (art. 2(2)(f)). Unless you have been designated, only that state’s law can give the answer.",
      "sector-dora":
        "Banks and financial market infrastructure also fall under DORA. Where its rules on risk management and reporting are at least equivalent, they apply in place of those in NIS2 (art. 4).",
      "sector-saas":
        "Software as a service counts as cloud computing, which is part of digital infrastructure (recital 33). Software that customers install and run themselves does not.",
      "sector-transport":
        "Transport means the air, rail and water operators that Annex I lists, road authorities, and operators of intelligent transport systems. If you only carry goods by road, choose “None of these”.",
      "size-small":
        "You count as a small organisation. To be medium-sized, you would need 50 staff, or turnover and balance sheet both over EUR 10 million (art. 2(1)).",
      "size-medium":
        "You count as medium-sized because you have 50 or more staff, or turnover and balance sheet both over EUR 10 million (art. 2(1)). To be large, you would need 250 staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million.",
      "size-large":
        "You count as large because you have 250 or more staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million (arts. 2(1) and 3(1)(a)).",
      "size-at-least-medium":
        "Your figures show that you are at least medium-sized (art. 2(1)). They do not show whether you are large, which means 250 staff, or turnover over EUR 50 million and a balance sheet over EUR 43 million.",
      "size-not-large":
        "Your figures show that you are not large. They do not show whether you are medium-sized, which means 50 staff, or turnover and balance sheet both over EUR 10 million (art. 2(1)).",
      "size-unknown":
        "Your answers do not show whether you are small, medium-sized or large. Size is measured by staff, turnover and balance sheet (art. 2(1)).",
      "two-years":
        "Your size class changes only after you have been over or under a limit for two years in a row. If you crossed one last year, also run the check with the figures from the year before (Recommendation 2003/361/EC).",
      "figure-needed":
        "A figure that you left out could change the answer (arts. 2 and 3). Take it from your latest annual accounts and check again.",
      "figure-not-needed": "The figures that you left out make no difference to the answer (arts. 2 and 3).",
      designated:
        "A state has designated you, so you are covered at any size (art. 2(2)). That makes you at least an important entity, and the state may class you as essential (art. 3(1)(e)).",
      "norwegian-act":
        "In Norway, digitalsikkerhetsloven may apply to you whatever the answer for NIS2. It covers essential services in energy, transport, health, water, banking, financial markets and digital infrastructure, as well as cloud services, online marketplaces and search engines. It has its own thresholds (§§ 2 and 9; digitalsikkerhetsforskriften §§ 1 and 2).",
      "unless-designated":
        "At your size you are outside the directive unless an EU state designates you, for example as the only provider of a critical service (art. 2(2)).",
    },
  },
};
