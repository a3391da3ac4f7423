export const compliance = {
  compliance: {
    readGuide: "Read the guide",
    sector: "Sector",
    chooseSector: "Choose a sector",
    sectorHint:
      "Software as a service (SaaS) is under “Highly critical sectors”. Transport covers air, rail and water operators, road authorities and intelligent transport systems, but not road hauliers.",
    staff: "Staff",
    staffUnit: "full-time equivalents",
    turnover: "Annual turnover",
    balance: "Balance sheet total",
    currency: "Currency",
    currencies: { eur: "Euros", nok: "Norwegian kroner" },
    unit: "Unit",
    units: { one: "Whole amounts", thousand: "Thousands", million: "Millions" },
    choose: "Choose",
    notKnown: "Not known",
    established: "Established in the EU",
    notDesignated: "No",
    possibleAnswers: "Possible answers",
    sizeHint:
      "Size is measured for the whole group, so include any parent company and subsidiaries here. Leave a field empty if you do not know the figure.",
    converted: "{kroner:string} (about {euros:string})",
    rate: "We converted kroner at {rate:string} to the euro, the rate on {date:string} ({source:string}). If you are close to a limit, check again in euros, using the rate for your own financial year.",
    eu: "Is this company established in the EU?",
    euHint:
      "Answer for one legal entity at a time. Choose yes if the company itself has an office or branch in an EU state. If you have a subsidiary in the EU, run a separate check for it. Norway does not count as an EU state.",
    yes: "Yes",
    serves: "No, but we have customers there",
    no: "No, and we have no customers there",
    designated:
      "An EU state has decided that NIS2 applies to us, for example because we are the only provider of a service",
    designation: "Designated by an EU state",
    submit: "Show the answer",
    answer: "The answer",
    entered: "What you entered",
    change: "Change your answers",
    reasoning: "How we reached this answer",
    print: "Print",
    discuss: "Talk to us about this",
    notGiven: "Not given",
    enquiryOpening: "We took the NIS2 check and would like to discuss the result. The answer was: {verdict:string}",
    confirm: "Yes, that is correct",
    implausible:
      "We read this as {sum:string}, which is unusual for an organisation with your number of staff. Is that correct? If not, check the currency and the unit.",
    problems: {
      title: "Please check this first",
      choose: "Choose from the list.",
      unreadable: "Enter a number, such as 60 or 12.5.",
      ambiguous:
        "We cannot tell whether the comma or full stop marks thousands or decimals. Write thousands without a comma or full stop (1200), and use at most two decimals (1.2).",
      "other-currency": "We cannot convert that currency. Enter the amount in euros.",
      unknown: "The link contained an answer that we could not read. Please answer this question again.",
      "state-body-outside":
        "The sector that you chose exists only inside an EU state, but you answered that you are not established in one. Change one of the answers. A Norwegian public body should choose “None of these”.",
      "designated-outside":
        "You answered that you are not established in the EU, but also that an EU state has designated you. If it designated a subsidiary, run the check for that company.",
      "designated-unlisted":
        "Only organisations in the listed sectors can be designated, but you chose none of them. Choose the sector that is named in the state’s decision.",
    },
  },
};
