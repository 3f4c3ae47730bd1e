import { expect, test, vi } from "vitest";
import { withMenuPages } from "./menu-pages";

const stored = vi.hoisted(() => ({ menus: [] as object[] }));
vi.mock("poshak/shared/api/catalog", () => ({ fetchMenus: async () => stored.menus }));

const CATALOG = { routes: ["/home/:menu", "/men", "/women"].map((path) => ({ path })) };
const menu = (...slugs: string[]) => ({ name: slugs[0], path: `/${slugs[0]}`, slugs });

async function open(path: string, linked: string[], menus: object[]) {
  stored.menus = menus;
  const shop = { menus: linked.map((one) => ({ name: one, path: one })) };
  const visit: any = { path, query: new URLSearchParams("utm_source=fb"), shop };
  const { remotes, moved } = await withMenuPages([CATALOG as any], visit);
  return { moved, routed: remotes[0]?.routes.some((route) => route.path === "/men") };
}

test("older parts' link to the goods leads to them when its own menu is empty or gone", async () => {
  const led = { moved: { to: "/kids?utm_source=fb", status: 302 }, routed: false };
  expect(await open("/men", ["/kids"], [menu("men"), menu("kids")])).toEqual(led);
  expect(await open("/men", ["/kids"], [menu("kids")])).toEqual(led);
});

test("it follows a menu that had its slug, and stays while it has goods or the shop has none", async () => {
  const { moved } = await open("/men", ["/kids", "/gents"], [menu("kids"), menu("gents", "men")]);
  expect(moved).toEqual({ to: "/gents?utm_source=fb", status: 301 });
  expect(await open("/men", ["/kids", "/men"], [menu("men")])).toEqual({ routed: true });
  expect(await open("/men", [], [menu("men")])).toEqual({ routed: true });
});
