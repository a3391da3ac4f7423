export const alerts = {
  desk: {
    title: "Enquiry",
    status: "Status",
    statuses: { new: "New", replied: "Replied", closed: "Closed", spam: "Spam" },
    markAs: "Mark it as",
    undo: "Undo: back to {status:string}",
    note: "Add a note",
    noteHint: "It is saved with whichever button you press, and is not shown on this page.",
    saveNote: "Save the note only",
    noteSaved: "The note is saved.",
    noteTooLong: "Nothing was changed. A note takes {limit:number} characters at most.",
    deletion:
      "Spam is deleted {days:number} days after it is marked, and a closed enquiry {months:number} months after it is closed.",
    invalid: { title: "This link does not work", text: "Check that all of it was copied from the mail." },
    expired: {
      title: "This link has expired",
      text: "A link lasts {days:number} days. The weekly list has a fresh one for each enquiry that is still new.",
    },
    deleted: { title: "This enquiry has been deleted", text: "There is nothing left to mark." },
    unknownStatus: { title: "Nothing was changed", text: "Open the link again, and use one of the buttons." },
  },
  receipt: {
    subject: "{name:string} has received your enquiry ({reference:string})",
    received:
      "Thank you for writing to us. We will reply within {replyTime:string}. Your reference is {reference:string}.",
    urgent: "If you are dealing with a security incident now, do not wait for our reply: call {phone:string}.",
    application: {
      subject: "{name:string} has received your application ({reference:string})",
      received: "Thank you for applying for the position of {job:string}. Your reference is {reference:string}.",
    },
    notYou: "This receipt was sent automatically. If you did not write to us, you can ignore it.",
  },
};
