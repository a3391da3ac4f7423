const entities: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'" };

export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:a|strong|em|code|span|del)\b[^>]*>/g, "")
    .replace(/(?:\s*<[^>]+>)+\s*/g, "\n")
    .replace(/&(?:amp|lt|gt|quot|#39);/g, (entity) => entities[entity] ?? entity)
    .trim();
}
