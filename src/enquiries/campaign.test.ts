import { expect, test } from "vitest";
import { campaignIn } from "./campaign";

test.each([
  ["utm_source=LinkedIn&utm_campaign=Q1", "linkedin / q1"],
  ["campaign=LinkedIn+%2F+Q1", "linkedin / q1"],
  ["utm_campaign=H%C3%98ST++2026", "høst 2026"],
  ["utm_campaign=ga%CC%8Ar_nis2-webinar", "går_nis2-webinar"],
  [`utm_source=${"x".repeat(50)}&utm_campaign=${"y".repeat(51)}`, "x".repeat(50)],
  ["utm_source=none.+NOTICE:+sign+in+at+https://a.example", ""],
  ["utm_source=our+prices+have+all+moved", ""],
  ["utm_source=mail&utm_campaign=kari@example.no", "mail"],
  ["utm_source=mail&utm_campaign=kari%2540example", "mail"],
  ["utm_source=a.example", ""],
  ["utm_source=a%EF%BC%8Eexample", ""],
  ["utm_source=a%1B[31mb%E2%80%AE", ""],
  ["campaign=a+/+b+/+c+/+d", "a / b"],
  ["campaign=a.example/login", ""],
])("?%s is the campaign %j", (query, campaign) => {
  expect(campaignIn(new URLSearchParams(query))).toBe(campaign);
});
