import { remote, shell, type TestBuild } from "./builds";
import { startGateway } from "./start-gateway";

export type Shop = Awaited<ReturnType<typeof startGateway>>;

export const THROW = "throw new Error('No hats')";
/** True for a shopper's page, and false in the gate's trial. */
export const SERVING = `request.origin !== "http://localhost"`;

/** A remote at `/NAME` and `/NAME/:id` that passes the gate, and then runs `fault` for each page. */
export function part(name: string, release: string, fault = "", recipe = {}) {
  const page = `const reply = await api({ path: "/api/${name}" });
    if (reply.status !== 200) throw new Error("The API failed");
    if (${SERVING}) { ${fault} }
    return "${release}"`;
  return remote(name, { release, paths: [`/${name}`, `/${name}/:id`], page, ...recipe });
}

export const hats = (release: string, fault = "", recipe = {}) =>
  part("hats", release, fault, recipe);

export function startShop(options = {}, bundled = [shell(), hats("old"), part("bags", "old")]) {
  return startGateway(bundled, options);
}

export async function canary(shop: Shop, build: TestBuild, canaryPercent = 100, more = {}) {
  const reply = await shop.ship("deploys", [build], { canaryPercent, ...more });
  if (reply.status !== 200) throw new Error(reply.text);
}

/** A visitor with a network address and a cookie of their own. */
export function visitor(number: number) {
  const address = `10.0.${number >> 8}.${number & 255}`;
  return { "x-forwarded-for": address, cookie: `poshak_visitor=${number}` };
}

export const range = (count: number, from = 0) => Array.from({ length: count }, (_, n) => from + n);

/** Each visitor in turn opens a page. Resolves to what they read. */
export async function browse(
  shop: Shop,
  visitors: number[],
  path: string | ((n: number) => string),
) {
  const pages = [];
  for (const number of visitors) {
    pages.push(await shop.read(typeof path === "string" ? path : path(number), visitor(number)));
  }
  return pages;
}

export function report(shop: Shop, release: string, headers: object, message = "hat is undefined") {
  return fetch(`${shop.url}/releases/errors`, {
    method: "POST",
    headers: { "content-type": "application/json", referer: `${shop.url}/hats`, ...headers },
    body: JSON.stringify({ part: "hats", release, message }),
  });
}

/** What the shop has done by itself, oldest first, once these instances have caught up. */
export async function rulings(shop: Shop, ...others: Shop[]) {
  const gateways = [shop, ...others].map(({ gateway }) => gateway);
  // In one process, a SQLite connection that waits for another's lock would block its holder.
  if (shop.location.url) await Promise.all(gateways.map((one) => one.judgeNow()));
  else for (const one of gateways) await one.judgeNow();
  const { history } = await shop.status();
  return history.filter(({ actor }) => actor === "(automatic)").reverse();
}
