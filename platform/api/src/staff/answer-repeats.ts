import { ADMIN_API } from "@poshak/admin-contracts/staff";
import type { FastifyReply, FastifyRequest } from "fastify";
import { IF_REUSED } from "../kernel/change-once";
import type { Subject } from "../kernel/context";
import { essenceOf } from "../kernel/essence";
import { idempotencyHeader, keyOf } from "../kernel/idempotency-header";
import { fingerprintOf } from "../kernel/once";
import { Refusal } from "../kernel/refusal";
import type { Tables } from "../kernel/tables";

declare module "fastify" {
  interface FastifyContextConfig {
    /** The handler gets repeats too, in turn: it sets a cookie, changes nothing, or has rules of its own. */
    answersRepeats?: boolean;
  }
}

type FirstReply = Tables["firstReplies"];

interface Try {
  key: string;
  fingerprint: string;
  end(): void;
}

/**
 * Gives every admin write an `Idempotency-Key`, and answers a repeat with the first success before
 * its handler can check anything. The reply is stored after the change, so a change that must never
 * be made twice also goes through `changeOnce`.
 */
export const answerRepeats: Subject = (app, { db, now }) => {
  const lastInLine = new Map<string, Promise<void>>();
  const tries = new WeakMap<FastifyRequest, Try>();

  /** Waits for earlier tries with this key, and gives the way to let the next one go. */
  async function takeTurn(key: string): Promise<() => void> {
    const earlier = lastInLine.get(key);
    let release = (): void => {};
    const mine = new Promise<void>((resolve) => {
      release = resolve;
    });
    lastInLine.set(key, mine);
    await earlier;
    return () => {
      if (lastInLine.get(key) === mine) lastInLine.delete(key);
      release();
    };
  }

  /** Undefined for a request without a key. Each login has keys of its own. */
  async function begin(request: FastifyRequest): Promise<Try | undefined> {
    const sent = keyOf(request);
    if (sent === undefined) return;
    // A body may hold a password, so its fingerprint is salted with a key that is not stored.
    const key = fingerprintOf([sent, request.staff?.id, request.method, request.url]);
    const fingerprint = fingerprintOf([sent, essenceOf(request.body)]);
    const attempt = { key, fingerprint, end: await takeTurn(key) };
    tries.set(request, attempt);
    return attempt;
  }

  async function findFirst({ key, fingerprint }: Try): Promise<FirstReply | undefined> {
    const replies = db.selectFrom("firstReplies").selectAll();
    const first = await replies.where("key", "=", key).executeTakeFirst();
    if (first && first.fingerprint !== fingerprint) throw new Refusal("key-reused", IF_REUSED);
    return first;
  }

  async function keep(request: FastifyRequest, reply: FastifyReply, sent: unknown): Promise<void> {
    const attempt = tries.get(request);
    if (!attempt) return;
    const { end, ...names } = attempt;
    try {
      if (reply.statusCode >= 300 || request.routeOptions.config.answersRepeats) return;
      const body = typeof sent === "string" ? sent : "";
      await db
        .insertInto("firstReplies")
        .values({ ...names, status: reply.statusCode, body, at: now() })
        .onConflict((conflict) => conflict.column("key").doNothing())
        .execute();
    } catch (error) {
      // The change has been made, and its sender must still hear so.
      request.log.error({ err: error }, "A reply could not be kept");
    } finally {
      end();
    }
  }

  app.addHook("onRoute", (route) => {
    const isRead = route.method === "GET" || route.method === "HEAD";
    if (isRead || !route.url.startsWith(ADMIN_API)) return;
    route.schema = { headers: idempotencyHeader, ...route.schema };
    const { handler } = route;
    route.handler = async function (request, reply) {
      const attempt = await begin(request);
      const first = attempt && !route.config?.answersRepeats && (await findFirst(attempt));
      if (!first) return handler.call(this, request, reply);
      reply.code(first.status);
      return first.body ? reply.type("application/json").send(first.body) : reply.send();
    };
    route.onSend = [route.onSend ?? [], keep].flat();
  });
};
