import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { photoJpeg } from "../contracts/photos";
import { Picture } from "./picture";

const html = (src: string | null, priority = false) =>
  renderToStaticMarkup(<Picture src={src} alt="Shirt" sizes="50vw" priority={priority} />);

test("a stored photo is offered in every width, AVIF first", () => {
  const markup = html("/photos/ab12/750.webp");
  expect(markup).toMatch(/<source type="image\/avif".*\/photos\/ab12\/200\.avif 200w.*<img/);
  expect(markup).toContain("/photos/ab12/1200.webp 1200w");
  expect(photoJpeg("/photos/ab12/750.webp")).toBe("/photos/ab12/750.jpg");
});

test("only the main picture is fetched eagerly", () => {
  expect(html("/photos/ab12/750.webp")).toContain('loading="lazy"');
  expect(html("/photos/ab12/750.webp", true)).toContain('loading="eager" fetchPriority="high"');
});

test("a link to a picture elsewhere is shown as it is", () => {
  const link = "https://cdn.example/files/shirt,blue.png?v=2";
  expect(html(link)).toContain(`src="${link}"`);
  expect(html(link)).not.toContain("srcSet");
  expect(photoJpeg(link)).toBe(link);
});

test("a product with no picture gets a named placeholder and no request", () => {
  expect(html(null)).toContain('aria-label="Shirt"');
  expect(html(null)).not.toContain("<img");
});
