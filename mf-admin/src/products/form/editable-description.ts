const ONLY_PARAGRAPHS = /^(\s*<p>([^<\n]|<br \/>)*<\/p>)*$/;

/** A description of plain paragraphs is edited as plain text. Any other stays HTML. */
export function editableDescription(html: string): string {
  if (!ONLY_PARAGRAPHS.test(html)) return html;
  return (
    html
      .replace(/<\/p>\s*/g, "\n\n")
      .replaceAll("<p>", "")
      .replaceAll("<br />", "\n")
      .replaceAll("&gt;", ">")
      // What would be read back as a tag or an entity stays escaped.
      .replace(/&lt;(?![a-z/!?])/gi, "<")
      .replace(/&amp;(?![#\w])/g, "&")
      .trim()
  );
}
