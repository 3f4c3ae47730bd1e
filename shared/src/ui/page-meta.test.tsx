import { PageContext } from "poshak/shared/runtime/page-context";
import { renderToStaticMarkup } from "react-dom/server";
import { MemoryRouter } from "react-router-dom";
import { expect, test } from "vitest";
import { plainShop } from "../contracts/default-settings";
import { PageMeta } from "./page-meta";

const origin = "https://shop.example";
const page = { shop: plainShop, locale: "en", origin, reload: async () => {} } as const;

test.each([
  ["/photos/ab12/750.webp", [`${origin}/photos/ab12/1200.jpg`, "1200", "1500"]],
  ["/photos/ab12/750.jpg", [`${origin}/photos/ab12/1200.jpg`, "1200", "1500"]],
  ["/demo/poster-1280.webp", [`${origin}/demo/poster-1280.jpg`, "1280", "720"]],
  ["https://pictures.example/a.jpg", ["https://pictures.example/a.jpg"]],
  ["", []],
])("the preview of %j is %j", (image, contents) => {
  const html = renderToStaticMarkup(
    <MemoryRouter>
      <PageContext value={page}>
        <PageMeta image={image} />
      </PageContext>
    </MemoryRouter>,
  );
  const tags = html.matchAll(/"og:image(?::width|:height)?" content="(.*?)"/g);
  expect([...tags].map((tag) => tag[1])).toEqual(contents);
});
