import { createHmac, timingSafeEqual } from "node:crypto";

/** Content that a visitor can hold and cannot alter. */
export class Tickets<Content> {
  constructor(private readonly secret: string) {}

  write(content: Content): string {
    return this.#sign(Buffer.from(JSON.stringify(content)).toString("base64url"));
  }

  read(ticket: string | undefined): Content | undefined {
    if (!ticket) return undefined;
    const [content = ""] = ticket.split(".");
    const [given, genuine] = [Buffer.from(ticket), Buffer.from(this.#sign(content))];
    if (given.length !== genuine.length || !timingSafeEqual(given, genuine)) return undefined;
    return JSON.parse(Buffer.from(content, "base64url").toString());
  }

  #sign(content: string): string {
    return `${content}.${createHmac("sha256", this.secret).update(content).digest("base64url")}`;
  }
}
