import { expect, test } from "vitest";
import { keepsTopic } from "./arrival";

const topics = [{ id: "general" }, { id: "audit" }, { id: "training" }, { id: "attack", urgent: true }];

test.each([
  ["picked", "audit", "page", "training", "audit"],
  ["picked", "audit", "page", "attack", "audit"],
  ["picked", "general", "page", "training", "general"],
  ["picked", "audit", "button", "training", "training"],
  ["picked", "audit", "button", "attack", "attack"],
  ["picked", "attack", "button", "training", "attack"],
  ["left at", "audit", "page", "general", "audit"],
  ["left at", "audit", "page", "training", "training"],
  ["left at", "general", "page", "attack", "attack"],
  ["left at", "attack", "page", "training", "attack"],
  ["left at", "attack", "button", "training", "training"],
  ["picked", "no-longer-offered", "page", "general", "general"],
])("a topic %s %s, and then a %s for %s, gives %s", (how, earlier, way, offered, expected) => {
  const draft = { topic: earlier, isPicked: how === "picked" };
  const isKept = keepsTopic(draft, { topic: offered, isAskedFor: way === "button" }, topics);
  expect(isKept ? earlier : offered).toBe(expected);
});
