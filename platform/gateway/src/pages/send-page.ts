import type { FastifyReply } from "fastify";
import { chooseEncoding, type Effort, ENCODINGS } from "../http/encoding";
import type { Page } from "./page";

export async function sendPage(
  reply: FastifyReply,
  page: Page,
  effort: Effort,
  status = page.status,
): Promise<FastifyReply> {
  const encoding = chooseEncoding(reply.request, ENCODINGS);
  const body = await page.body(encoding, effort);
  if (encoding) reply.header("content-encoding", encoding);
  return reply
    .code(status)
    .type("text/html; charset=utf-8")
    .header("vary", "accept-encoding")
    .header("content-security-policy", page.policy)
    .send(body);
}
