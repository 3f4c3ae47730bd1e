import type { FastifyRequest } from "fastify";
import { challengeSchema, isProof } from "poshak/internal/contracts/proof-of-work";
import { couponCheckSchema, couponTermsSchema } from "poshak/shared/contracts/coupons";
import type * as z from "zod/mini";
import type { Subject } from "../kernel/context";
import { networkOf } from "../kernel/network";
import { fingerprintOf } from "../kernel/once";
import { findUnpaidOrder } from "../orders/find-unpaid-order";
import { givePass } from "./coupon-pass";
import { termsOf } from "./coupon-rules";
import { GUESS_WINDOW_MS, guessCode } from "./guess-code";
import { usableCoupon } from "./redeem-coupon";

const CHECKS_PER_MINUTE = 240;

type Check = z.infer<typeof couponCheckSchema>;

export const checkRoutes: Subject = (app, context) => {
  /** It need not be secret. It only ties a proof to one network and a few minutes. */
  function challengeFor({ ip }: FastifyRequest, windowsAgo = 0): string {
    return fingerprintOf([networkOf(ip), Math.floor(context.now() / GUESS_WINDOW_MS) - windowsAgo]);
  }

  async function hasProof(request: FastifyRequest): Promise<boolean> {
    const { code, proof } = request.body as Check;
    if (proof === undefined) return false;
    const answers = (ago: number): Promise<boolean> =>
      isProof(challengeFor(request, ago), code, proof);
    return (await answers(0)) || answers(1);
  }

  /** Strangers who use up the network's requests do not stop a check that has a proof. */
  async function keyGenerator(request: FastifyRequest): Promise<string> {
    const network = networkOf(request.ip);
    return (await hasProof(request)) ? `${network} ${(request.body as Check).code}` : network;
  }

  app.get(
    "/api/v1/coupons/challenge",
    {
      schema: {
        summary: "What to work on, to have a code checked from a network that is throttled",
        response: { 200: challengeSchema },
      },
    },
    async (request, reply) =>
      reply.header("cache-control", "no-store").send({ challenge: challengeFor(request) }),
  );

  app.post(
    "/api/v1/coupons/check",
    {
      config: {
        rateLimit: {
          max: CHECKS_PER_MINUTE,
          timeWindow: 60_000,
          hook: "preHandler",
          keyGenerator,
          allowList: context.isPreview,
        },
      },
      schema: {
        summary: "A coupon's terms, if it can be used now",
        body: couponCheckSchema,
        response: { 200: couponTermsSchema },
      },
    },
    async (request, reply) => {
      const { body, headers } = request;
      const isProved = await hasProof(request);
      const who = headers["user-agent"];
      const guess = await guessCode(context, request, { typed: body.code, who, isProved });
      const replaced = await findUnpaidOrder(context.db, body.replaces);
      const coupon = await usableCoupon(context.db, guess, context.now(), replaced);
      await givePass(context, reply, coupon.code);
      return termsOf(coupon);
    },
  );
};
