import { env } from "cloudflare:workers";

/** The real database, with `batch` replaced. `real` runs the batch; `call` counts from 1. */
export function faultyDatabase(onBatch) {
  let calls = 0;
  return {
    prepare: (sql) => env.DB.prepare(sql),
    batch: (statements) => onBatch(() => env.DB.batch(statements), ++calls),
  };
}

export const lostConnection = () => new Error("D1_ERROR: Network connection lost.");

export const deadDatabase = {
  prepare() {
    throw lostConnection();
  },
  batch: () => Promise.reject(lostConnection()),
};

/** The real mail binding, with a record of what it took and a way to make it refuse. */
export function testMailer(vars = {}) {
  const office = {
    sent: [],
    refuses: (_mail) => false,
    subjects: (pattern) => office.sent.map(({ subject }) => subject).filter((subject) => pattern.test(subject)),
    bindings: {
      MAIL_FROM: "site@mail.firm.example",
      MAIL_TO: "desk@firm.example",
      ...vars,
      MAIL: {
        async send(mail) {
          if (await office.refuses(mail)) throw new Error(`Refused mail from ${mail.replyTo}`);
          const result = await env.MAIL.send(mail);
          office.sent.push(mail);
          return result;
        },
      },
    },
  };
  return office;
}
