import { env } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";

/** The real database, with `batch` replaced. `real` runs the batch; `call` counts from 1. */
export function faultyDatabase(onBatch) {
  let calls = 0;
  return {
    prepare: (sql) => env.DB.prepare(sql),
    batch: (statements) => onBatch(() => env.DB.batch(statements), ++calls),
  };
}

/** The same for every call that Drizzle makes, in a batch or not. */
export function unsteadyDatabase(onCall) {
  let calls = 0;
  const wrap = (statement) => ({
    statement,
    bind: (...values) => wrap(statement.bind(...values)),
    ...Object.fromEntries(["run", "all", "raw"].map((way) => [way, () => onCall(() => statement[way](), ++calls)])),
  });
  return {
    prepare: (sql) => wrap(env.DB.prepare(sql)),
    batch: (wrapped) => onCall(() => env.DB.batch(wrapped.map(({ statement }) => statement)), ++calls),
  };
}

export const lostConnection = () => new Error("D1_ERROR: Network connection lost.");

export const deadDatabase = {
  prepare() {
    throw lostConnection();
  },
  batch: () => Promise.reject(lostConnection()),
};

/** A limiter that never refuses, for a test that sends a flood. */
export const noLimit = { limit: async () => ({ success: true }) };

export const isMorningMail = ({ subject }) => subject.startsWith("This morning:");

/**
 * The real mail binding, with a record of what it took. `refuses` makes it fail: it may give true, or one of
 * Cloudflare's error codes.
 */
export function testMailer(vars = {}) {
  const mailer = {
    sent: [],
    refuses: (_mail) => false,
    subjects: (pattern) => mailer.sent.map(({ subject }) => subject).filter((subject) => pattern.test(subject)),
    /** What an address got, but for the morning mail. */
    to: (address) => mailer.sent.filter((mail) => mail.to === address && !isMorningMail(mail)),
    bindings: {
      MAIL_FROM: "site@mail.firm.example",
      MAIL_TO: "desk@firm.example",
      ...vars,
      MAIL: {
        async send(mail) {
          const code = await mailer.refuses(mail);
          if (code)
            throw Object.assign(
              new Error(`Refused mail to ${mail.to} from ${mail.replyTo}`),
              code !== true && { code },
            );
          const result = await env.MAIL.send(mail);
          mailer.sent.push({ ...mail, at: Date.now() });
          return result;
        },
      },
    },
  };
  return mailer;
}

/** Stands in for the chat service. tools/local/serve.test.ts posts to a real server. */
export function testChat(vars = {}) {
  const bindings = { ALERT_WEBHOOK_URL: "https://chat.test/hook/secret", ...vars };
  const chat = { posted: [], status: 200, answer: "ok", bindings };
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { body }) => {
    if (chat.status < 300) chat.posted.push({ ...JSON.parse(body), at: Date.now() });
    return new Response(chat.answer || null, { status: chat.status });
  });
  return chat;
}

/** All that the Worker logs from now on. */
export function recordLogs() {
  const lines = [];
  for (const level of ["log", "error", "warn", "info"])
    vi.spyOn(console, level).mockImplementation((...parts) => lines.push(parts.join(" ")));
  return lines;
}

/** Makes the real D1 refuse new enquiries, while it still reads, until the test ends. */
export async function refuseWrites(table = "contact_submissions") {
  await env.DB.exec(`CREATE TRIGGER refuse BEFORE INSERT ON ${table} BEGIN SELECT RAISE(ABORT, 'full'); END`);
  onTestFinished(() => env.DB.exec("DROP TRIGGER refuse"));
}
