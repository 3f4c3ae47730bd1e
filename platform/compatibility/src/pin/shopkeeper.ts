import { ADMIN, accepted, Client, type Json, type Request } from "../data/client";
import type { Answers } from "../data/recording";

export const OWNER = { email: "owner@shop.example", password: "only-for-this-fixture" };

/** The owner of the shop that is being recorded. Remembers each request that carried a key. */
export class Shopkeeper extends Client {
  readonly keyedRequests: Record<string, Request> = {};
  readonly firstAnswers: Answers = {};

  admin(method: string, path: string, body?: object): Promise<Json> {
    return this.call(method, ADMIN + path, body);
  }

  /** Posts with a key, and then other details with the same key, which the shop must refuse. */
  async postOnce(name: string, path: string, body: object, otherDetails: object): Promise<Json> {
    const request = { method: "POST", path, body, key: name.replace(/\W+/g, "-") };
    const first = accepted(request, await this.remember(name, request));
    const other = { ...request, body: { ...body, ...otherDetails } };
    const refusal = (await this.remember(`${name}, with other details`, other)).body;
    if ((refusal.Code ?? refusal.code) !== "key-reused") throw new Error(`${name} was made twice.`);
    return first;
  }

  private async remember(name: string, request: Request): Promise<Json> {
    this.keyedRequests[name] = request;
    this.firstAnswers[name] = await this.send(request);
    return this.firstAnswers[name];
  }
}
