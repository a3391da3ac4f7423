type Details = Record<string, string | number | boolean | undefined>;

/** Details are ids, counts and fixed words. A visitor's text never goes here. */
export function log(event: string, details: Details = {}): void {
  console.log(JSON.stringify({ event, ...details }));
}

/** Drizzle's message lists the bound values, D1's quotes one of the wrong type, and a parser's quotes its input. */
const mayQuoteInput = ({ name, message }: Error): boolean =>
  /^(Failed query|D1_TYPE_ERROR)/.test(message) || /^(Syntax|\$?Zod|URI)Error$/.test(name);

/** An address may be a visitor's, and a URL may hold a search or a hook's secret. */
const withoutAddresses = (message: string): string =>
  message.slice(0, 500).replace(/\S+/g, (word) => (/@|:\/\//.test(word) ? "[withheld]" : word));

/** Logs the error's first cause, which for a failed query is D1's own. */
export function logError(event: string, error: unknown, details: Details = {}): void {
  let cause = error instanceof Error ? error : new Error("Something other than an error was thrown");
  while (cause.cause instanceof Error) cause = cause.cause;
  const line = {
    event,
    ...details,
    error: cause.name,
    message: mayQuoteInput(cause) ? "[withheld]" : withoutAddresses(cause.message),
    code: "code" in cause ? String(cause.code) : cause.message.match(/\bSQLITE_[A-Z]{1,12}\b/)?.[0],
    at: cause.stack
      ?.replace(cause.message, "")
      .match(/(?<=^\s+at ).*/gm)
      ?.slice(0, 5),
  };
  console.error(JSON.stringify(line));
}
