export const alerts = {
  desk: {
    kinds: { enquiry: "Enquiry", application: "Application" },
    topic: "Topic",
    noTopic: "General",
    received: "Received",
    osloTime: "{time:string}, Oslo time",
    earlierNote: "Note",
    status: "Status",
    statuses: { new: "New", replied: "Replied", closed: "Closed", spam: "Spam" },
    markAs: "Mark it as",
    note: "Add a note",
    noteHint: "The note is saved whichever button you press. Anyone who has this link can read it.",
    saveNote: "Save the note only",
    outdated: "Nothing was saved, as someone else changed this after you opened the page. This is how it stands now.",
    changeAnyway: "I still want to make a change",
    noteTooLong: "Nothing was changed. A note can have at most {limit:number} characters.",
    deletion:
      "Spam is deleted {days:number} days after it is marked, and a closed enquiry {months:number} months after it is closed.",
    invalid: { title: "This link does not work", text: "Check that you copied the whole link from the email." },
    expired: {
      title: "This link has expired",
      text: "Links are valid for {days:number} days. The morning mail has a fresh link for each enquiry that is still marked as new.",
    },
    deleted: { title: "This enquiry has been deleted", text: "Its status can no longer be changed." },
    unknownStatus: { title: "Nothing was changed", text: "Open the link again, and use one of the buttons." },
  },
  receipt: {
    subject: "{name:string} has received your enquiry ({reference:string})",
    received:
      "Thank you for writing to us. We will reply within {replyTime:string}. Your reference is {reference:string}.",
    urgent: "If you are dealing with a security incident now, do not wait for our reply. Call {phone:string}.",
    application: {
      subject: "{name:string} has received your application ({reference:string})",
      received: "Thank you for applying for the position of {job:string}. Your reference is {reference:string}.",
      receivedWithoutJob: "Thank you for your application. Your reference is {reference:string}.",
    },
    notYou: "This receipt was sent automatically. If you did not write to us, you can ignore it.",
  },
};
