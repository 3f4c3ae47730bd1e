import type { FastifyReply } from "fastify";

/** Sends what the import process wrote as it is: checking a long report would hold up the shop. */
export async function sendJson(reply: FastifyReply, json: Buffer): Promise<void> {
  await reply.type("application/json; charset=utf-8").send(json);
}
