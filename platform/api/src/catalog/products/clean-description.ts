import sanitizeHtml from "sanitize-html";

const BLOCKS = ["p", "h3", "h4", "ul", "ol", "li", "blockquote", "br", "hr"];
const INLINE = ["strong", "em", "u", "s", "sub", "sup", "a"];
const TABLES = ["table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td"];

/** Other blocks become `div`. Dropping their tags would run their words together. */
const OTHER_BLOCKS =
  "section article aside header footer main nav address center figure figcaption details summary dl dt dd pre fieldset legend".split(
    " ",
  );

const rules: sanitizeHtml.IOptions = {
  allowedTags: [...BLOCKS, ...INLINE, ...TABLES, "div"],
  allowedAttributes: { a: ["href", "rel"], th: ["colspan", "rowspan"], td: ["colspan", "rowspan"] },
  allowedSchemes: ["https", "http", "mailto", "tel"],
  allowProtocolRelative: false,
  nonTextTags: ["script", "style", "textarea", "option", "noscript", "title", "iframe", "svg"],
  nestingLimit: 30,
  transformTags: {
    // The page around a description has the h1 and h2.
    h1: "h3",
    h2: "h3",
    h5: "h4",
    h6: "h4",
    ...Object.fromEntries(OTHER_BLOCKS.map((tag) => [tag, "div"])),
    b: "strong",
    i: "em",
    a: sanitizeHtml.simpleTransform("a", { rel: "nofollow noopener" }),
  },
};

const HAS_BLOCKS = /<(?:p|h3|h4|ul|ol|li|blockquote|br|hr|table|div)[\s>]/;
const EMPTY_PARAGRAPH = /<p>\s*<\/p>/g;

/** Safe HTML from HTML or plain text, whose lines are kept. Cleaning it again changes nothing. */
export function cleanDescription(source: string): string {
  const html = sanitizeHtml(source.replace(/\r\n?/g, "\n"), rules).trim();
  const laidOut = HAS_BLOCKS.test(html) ? html : sanitizeHtml(paragraphs(html), rules);
  return laidOut.replace(EMPTY_PARAGRAPH, "").trim();
}

function paragraphs(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${paragraph.trim().replaceAll("\n", "<br />")}</p>`)
    .join("");
}
