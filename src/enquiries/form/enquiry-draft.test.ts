import { describe, expect, it } from "vitest";
import { resumeDraft, withReferrer } from "./enquiry-draft";

const home = { page: "/", sourcePage: "/", topic: "general" };
const service = { page: "/services/a", sourcePage: "/services/a", topic: "a" };
const check = { page: "/contact?eu=yes", sourcePage: "/check", topic: "law", prepared: "Verdict: in scope" };
const estimate = { page: "/contact?web=small", sourcePage: "/estimate", topic: "test", prepared: "Web, small: $&" };

/** The draft after the visitor has arrived, and left `message` in the form. */
function written(arrival, message, earlier) {
  const draft = resumeDraft(earlier, arrival);
  return { ...draft, values: { ...draft.values, firstName: "Åse", message } };
}

describe("a draft", () => {
  it("keeps its text, topic and source on the general form", () => {
    expect(resumeDraft(written(service, "Hei"), home)).toMatchObject({
      values: { firstName: "Åse", message: "Hei" },
      topic: "a",
      sourcePage: "/services/a",
    });
  });

  it("takes the topic and source of another page, but keeps a topic chosen on this one", () => {
    const draft = { ...written(service, "Hei"), topic: "b" };
    expect(resumeDraft(draft, service).topic).toBe("b");
    expect(resumeDraft(draft, check)).toMatchObject({ topic: "law", sourcePage: "/check" });
  });

  it("joins text that was typed before the script came, without doubling it", () => {
    const draft = written(home, "Hei");
    expect(resumeDraft(draft, home, { firstName: "Kari", message: "Hallo" }).values).toEqual({
      firstName: "Kari",
      message: "Hei\n\nHallo",
    });
    expect(resumeDraft(draft, home, { message: "Hei der" }).values.message).toBe("Hei der");
  });
});

describe("a prepared message", () => {
  const edited = written(check, "Verdict: probably in scope");
  it.each([
    ["stands alone without a draft", undefined, check, "Verdict: in scope"],
    ["follows the visitor's text", written(home, "Hei\n"), check, "Hei\n\nVerdict: in scope"],
    ["is not added twice", written(check, "Hei\n\nVerdict: in scope"), check, "Hei\n\nVerdict: in scope"],
    ["stays as the visitor edited it", edited, check, "Verdict: probably in scope"],
    ["stays so after a visit to another form", resumeDraft(edited, home), check, "Verdict: probably in scope"],
    [
      "changes language with the page",
      written(check, "Verdict: in scope\nPS"),
      { ...check, prepared: "Svar: omfattet" },
      "Svar: omfattet\nPS",
    ],
    [
      "replaces the one that it revises",
      written(estimate, "Hei\nWeb, small: $&"),
      { ...estimate, page: "/contact?web=large", prepared: "Web, large: $&" },
      "Hei\nWeb, large: $&",
    ],
    ["follows one from another tool", written(check, check.prepared), estimate, "Verdict: in scope\n\nWeb, small: $&"],
  ])("%s", (_, draft, arrival, message) => {
    expect(resumeDraft(draft, arrival).values.message).toBe(message);
  });
});

describe("the page that linked here", () => {
  it.each([
    [home, "/no/faq", { sourcePage: "/faq", topic: "general" }],
    [home, "/no", { sourcePage: "/", topic: "general" }],
    [home, "/notes", { sourcePage: "/notes", topic: "general" }],
    [home, "/no/services/a", { sourcePage: "/services/a", topic: "a" }],
    [check, "/services/a", { sourcePage: "/check", topic: "law" }],
  ])("fills in only what the link left out (%#)", (arrival, referrer, expected) => {
    expect(withReferrer(arrival, referrer, ["general", "a"])).toMatchObject(expected);
  });
});
