export const incident = {
  incident: {
    ourLine: "Our incident line",
    write: "Write to us",
    savedCopy: "Our site did not answer, so you are seeing the copy that you saved. It works without a network.",

    fields: {
      aware: "When did you become aware of the incident?",
      tz: "Time zone",
      rules: "Rules that may apply",
      classified: "DORA: when did you classify the incident as major?",
      fixed: "Cyber Resilience Act: when did a corrective or mitigating measure become available?",
    },
    hints: {
      classified: "Leave this empty if you have not classified it yet.",
      fixed: "A fix or a workaround for an exploited vulnerability. Leave this empty if you are reporting an incident.",
    },
    times: {
      aware: "Became aware of the incident",
      classified: "Classified as major",
      fixed: "Corrective or mitigating measure available",
    },
    sentField: "{report:string} (time sent)",
    laterTimes: "Reports you have sent, and other times",
    now: "Now",
    chooseZone: "Choose a time zone",
    commonZones: {
      "Europe/Oslo": "Norway and Central Europe",
      "Europe/London": "UK and Ireland",
      "Europe/Helsinki": "Finland and the Baltics",
      "America/New_York": "US Eastern",
      "America/Chicago": "US Central",
      "America/Denver": "US Mountain",
      "America/Los_Angeles": "US Pacific",
      "Asia/Kolkata": "India",
      "Asia/Singapore": "Singapore",
      UTC: "UTC",
    },
    otherZones: "All other time zones",
    deviceZone: "Use this device’s time zone: {zone:string}",
    show: "Show the deadlines",
    privacy:
      "What you enter here becomes part of the link to this page. It is sent to our server whenever that link is opened, for example if you reload the page or have JavaScript turned off. We use it only to work out the deadlines.",

    outlook: {
      overdue: "Overdue, and not marked as sent",
      open: "Check whether this is due now",
      upcoming: "Next deadline",
    },
    due: "Due {time:string}",
    firstDue: "The first was due {time:string}",
    allSent: "Every report is marked as sent",
    deadlines: "Counted from {aware:string}. Time zone: {zone:string}.",
    onlyIfCovered: "Each deadline applies only if that law covers you.",
    notShown: "Not shown: {rules:string}.",
    change: "Change",
    print: "Print",
    calendar: "Add to calendar",
    calendarFile: "reporting-deadlines",
    calendarHint:
      "If you change a time here, add the deadlines to your calendar again. That updates the events that are already there. If you untick a rule, delete its events by hand. For a different incident,",
    newIncident: "start with an empty form.",
    incidentOf: "(incident of {time:string})",
    checkDate: "Check the date",
    fourHours: "4 hours after you classify it as major",
    moment: "{weekday:string} {day:string} {month:string} {year:string} at {hour:string}:{minute:string}",
    left: "{time:string} left",
    atMostLeft: "At most {time:string} left",
    overdue: "{time:string} overdue",
    mayHaveLonger: "This time has passed, but your deadline may be later",
    whenLoaded: "(when the page was loaded)",
    days: "d",
    hours: "h",
    minutes: "min",

    allDeadlines: "All deadlines, in time order",
    alsoTell: "Who else you must tell",
    whoIsCovered: "Which rules apply to you?",
    recipient: "Report to",
    dependsOn: {
      classification:
        "Due 4 hours after you classify the incident as major. The 24-hour limit applies only if you classify it within those 24 hours.",
      measure:
        "This date applies if you are reporting an incident. For a vulnerability, you have 14 days from when a corrective or mitigating measure is available.",
      earlierReport: "The exact deadline depends on when you send the previous report.",
      dayOff: "This falls on a weekend or a Norwegian public holiday, so you have until {time:string}.",
      dayOffForSome:
        "This falls on a weekend or a Norwegian public holiday. Banks and some other firms must still meet it. Everyone else has until {time:string}.",
    },
    enterClassified: "Enter when you classified it",
    enterFixed: "Enter when a measure became available",
    sent: "Sent",
    sentAt: "Sent {time:string}",
    markSent: "Mark as sent now",
    enterSent: "Enter when it was sent",
    changeSent: "Change the time",
    undoSent: "Undo",
    prefilled: {
      open: "Show a draft",
      copy: "Copy the draft",
      copied: "Copied",
      selected: "The text is selected for you to copy",
      due: "Deadline",
      sender: "Organisation and contact person",
    },

    warnings: {
      title: "Check what you have entered",
      future: "One of the times is in the future. Check the date before you rely on these deadlines.",
      withheld:
        "We cannot show these deadlines until you correct the time that they are counted from: {reports:string}.",
      unknownRule:
        "The link names a rule that we do not recognise, so we show no deadlines for it. Check that the right rules are ticked.",
      foreignOffset:
        "One of the times ends in a UTC offset that does not match the time zone. We have used that offset. If you meant a range of times, enter only the start.",
      olderFix:
        "The corrective or mitigating measure is dated before you became aware of the incident. Check that date, because the 14 days for the final report are counted from it.",
      repeatedTime: "The clocks went back that night, so one of the times occurred twice. We count from the first.",
      fixedOffset:
        "{zone:string} does not follow daylight saving time. If the clocks change where you are, choose your time zone from the list.",
    },
    log: { title: "Log", time: "Time", event: "What happened, or was decided", who: "Who" },

    printHint: "The printout is one sheet, with the phone numbers, the first steps, the deadlines and room for a log.",
    printSheet: "Print one page",
    safari:
      "Safari deletes the copy if you do not visit the site for a week. To keep it on an iPhone or iPad, add this site to the Home Screen, open it from there and save the page.",
    save: "Save for offline use",
    remove: "Remove the offline copy",
    saving: "Saving…",
    saved: "Saved. This page now works on this device without a network.",
    removed: "The offline copy has been removed.",
    saveFailed: "The page could not be saved. Check your connection and try again, or print it.",
    removeFailed: "The copy could not be removed. Clear this site’s data in your browser’s settings.",

    problems: {
      title: "Correct this to see the deadlines",
      missing: "Enter the date and time when you became aware of the incident.",
      impossible: "We cannot read that as a date and time. Write it like this: 2026-03-28 22:30.",
      range: "This looks like a range of times. Enter a single time, and choose the earliest if you are unsure.",
      skipped: "The clocks went forward that night and skipped this time. Enter a time before or after the change.",
      beforeAware: "This is before you became aware of the incident, so one of the two times must be wrong.",
      outOfOrder:
        "This conflicts with another time that you entered. A report cannot have been sent before the report or classification that it is based on.",
      zone: "We do not recognise the time zone in the link. Choose one from the list.",
      rules: "Tick at least one rule.",
    },
  },
  law: {
    sources: "Sources",
    notAdvice: "Checked against our sources on {date:string}. This is guidance, not legal advice.",
    updated: "Last updated {month:string}",
  },
};
