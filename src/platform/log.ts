type Details = Record<string, string | number | boolean | undefined>;

/** Details are ids, counts and fixed words. A visitor's text never goes here. */
export function log(event: string, details: Details = {}): void {
  console.log(JSON.stringify({ event, ...details }));
}

/** Logs where an error came from, and never its message: Drizzle's holds the bound values, a mail server's the addresses. */
export function logError(event: string, error: unknown, details: Details = {}): void {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  if (!(root instanceof Error)) return void console.error(JSON.stringify({ event, ...details }));
  const code = "code" in root ? String(root.code) : root.message.match(/\bSQLITE_[A-Z]{1,12}\b/)?.[0];
  const frames = root.stack?.replace(root.message, "").match(/(?<=^\s+at ).*/gm);
  console.error(JSON.stringify({ event, ...details, error: root.name, code, at: frames?.slice(0, 3) }));
}
