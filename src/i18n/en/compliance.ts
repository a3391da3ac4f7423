export const compliance = {
  compliance: {
    readGuide: "Read the guide",
    secondOpinion: "Unsure what this means for you?",
    help: "Where we can help",
    startCheck: "Start the check",
    sector: "Sector",
    chooseSector: "Choose a sector",
    sectorHint:
      "Software as a service (SaaS) is under “Highly critical sectors”. Transport covers air, rail and water operators, road authorities and intelligent transport systems, but not road hauliers.",
    staff: "Staff",
    staffUnit: "full-time equivalents",
    turnover: "Annual turnover",
    balance: "Balance sheet total",
    notKnown: "Not known",
    established: "Established in the EU",
    notDesignated: "No",
    possibleAnswers: "The answers you can get",
    sizeHint:
      "Count your whole group, and leave out what you do not know. Your size class changes only after two years in a row over or under a limit.",
    millions: "EUR million",
    inMillions: "{sum:string} million euros",
    readAsMillions:
      "We read “{typed:string}” as millions of euros. If you meant thousands, write “k” after the number.",
    inEuros: "{sum:string} euros",
    eu: "Are you established in the EU?",
    euHint: "That means an office, a branch or a subsidiary in an EU state. Norway does not count.",
    yes: "Yes",
    serves: "No, but we serve customers there",
    no: "No, and we have no customers there",
    designated: "An EU state has decided that NIS2 covers us, as a sole provider or because of our risk",
    designation: "Designated by an EU state",
    submit: "Show the answer",
    answer: "The answer",
    entered: "What you entered",
    stale: "You have changed the form. Choose “Show the answer” to get a new answer.",
    reasoning: "How we got there",
    print: "Print",
    discuss: "Discuss this",
    notGiven: "Not given",
    enquiryOpening: "We took the NIS2 check and would like to discuss the answer: {verdict:string}",
    problems: {
      title: "Settle this to get an answer",
      sector: "Choose a sector from the list.",
      unreadable: "Enter a number, like 60 or 12.5.",
      ambiguous: "“{typed:string}” can be read two ways. Which did you mean?",
      currency:
        "The limits are in euros. Convert the amount at the exchange rate for your last financial year, and enter it in millions of euros. Norges Bank publishes the rates.",
      unknown: "We could not read this answer in the link. Answer it here.",
      "state-body-outside":
        "The sector that you chose exists only inside an EU state, but you say that you are not established in one. Which is right? A Norwegian public body chooses “None of these”.",
      "designated-outside":
        "You say that you are not established in the EU, and also that an EU state has designated you. Which is right? If it designated a branch or a subsidiary, answer for that.",
      "designated-unlisted":
        "Only organisations in the listed sectors can be designated, but you chose none of them. Which sector does the decision name?",
      euros: "Is “{typed:string}” euros, or millions of euros? Choose the right amount.",
    },
  },
};
