import type { CookieSerializeOptions } from "@fastify/cookie";
import type { Landing } from "@poshak/admin-contracts/landings";
import type { FastifyReply, FastifyRequest } from "fastify";
import {
  ANSWER_COOKIE,
  answerIn,
  BROWSER_COOKIE,
  BROWSER_SECONDS,
} from "poshak/internal/contracts/advert-calls";
import { allowsSending } from "poshak/shared/contracts/marketing";
import type { ApiContext } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { hashToken, newToken } from "../kernel/tokens";
import { landingOfOrder, saveLanding } from "../orders/landings";
import type { Order } from "../orders/tables";
import { readChoices } from "./choices";
import { fromCookie, LANDING_COOKIE } from "./landings/landing-cookie";
import { metaAccount } from "./meta/post-event";
import { pixelIds } from "./meta/user-data";
import { awaitPurchase } from "./purchases/count-purchase";
import type { AdvertBuyer } from "./tables";

const MAX_USER_AGENT = 500;
const BROWSER_NAME = /^[\w-]{32,64}$/;

/** What an order's request says of how its buyer came. Nothing in it can refuse the order. */
export interface Visit {
  landing: Landing | undefined;
  /** Undefined if the server is not to tell Meta of this shopper. */
  buyer: Omit<AdvertBuyer, "orderId" | "expiresAt"> | undefined;
}

/** It may name the browser, in a cookie of the reply. A preview's order has no visit. */
export async function readVisit(
  context: ApiContext,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Visit | undefined> {
  if (context.isPreview(request)) return undefined;
  const { cookies, headers } = request;
  const landing = fromCookie(cookies[LANDING_COOKIE], context.now());
  const userAgent = headers["user-agent"]?.slice(0, MAX_USER_AGENT);
  // Meta refuses an event from a website without a user agent.
  if (!metaAccount(context.settings) || !userAgent) return { landing, buyer: undefined };

  const { advertsNeedYes: needsYes, purchaseCountsWhen } = await readChoices(context.db);
  if (!allowsSending({ needsYes }, answerIn(cookies[ANSWER_COOKIE]))) {
    return { landing, buyer: undefined };
  }
  const buyer = {
    countsWhen: purchaseCountsWhen,
    browser: browserName(request) ?? nameBrowser(context, request, reply),
    userAgent,
    address: request.ip.replace(/^::ffff:/, ""),
    ...pixelIds(cookies, landing),
  };
  return { landing, buyer };
}

/** For a new order. Without a landing of its own, it takes that of the order that it `replaces`. */
export async function keepVisit(
  trx: Database,
  order: Order,
  { landing: own, buyer }: Visit,
  replaces: string | undefined,
): Promise<void> {
  const landing = own ?? (replaces ? await landingOfOrder(trx, { publicId: replaces }) : undefined);
  if (landing) await saveLanding(trx, order.id, landing);
  if (buyer)
    await awaitPurchase(trx, order, { ...buyer, fbc: buyer.fbc ?? pixelIds({}, landing).fbc });
}

export function browserName({ cookies }: FastifyRequest): string | undefined {
  return BROWSER_NAME.exec(cookies[BROWSER_COOKIE] ?? "")?.[0];
}

/** From the order's key, so that a repeat after a lost reply gives the same name. */
function nameBrowser(context: ApiContext, request: FastifyRequest, reply: FastifyReply): string {
  const name = hashToken(String(request.headers["idempotency-key"] ?? newToken()));
  reply.setCookie(BROWSER_COOKIE, name, openCookie(context, BROWSER_SECONDS));
  return name;
}

/** For a cookie that the page's scripts read and write too. */
export function openCookie({ publicUrl }: ApiContext, maxAge: number): CookieSerializeOptions {
  return { path: "/", sameSite: "lax", secure: publicUrl().startsWith("https:"), maxAge };
}
