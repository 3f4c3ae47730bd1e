import { NO_ANNOUNCEMENT } from "@poshak/admin-contracts/announcement";
import { expect } from "vitest";
import type { SignedIn } from "./sign-in";

const ADMIN = "/api/v1/admin";

export const saying = (en: string) => ({ ...NO_ANNOUNCEMENT, text: { en, bn: "" } });

/** The draft, as an owner works on it who has just loaded the page. */
export function draftingAs(owner: SignedIn) {
  const read = async (path: string) => (await owner.get(`${ADMIN}/${path}`)).json();
  async function succeed(sending: ReturnType<SignedIn["post"]>) {
    const reply = await sending;
    expect(reply.statusCode, reply.body).toBe(200);
    return reply.json();
  }
  return {
    read,
    async save(name: string, content: object) {
      const { revision } = await read(`documents/${name}`);
      return succeed(owner.put(`${ADMIN}/documents/${name}?revision=${revision}`, content));
    },
    async publish() {
      const { revision } = await read("draft");
      return succeed(owner.post(`${ADMIN}/draft/publish`, { revision }));
    },
    async restore(id: number) {
      const [{ revision }] = await read("versions");
      return succeed(owner.post(`${ADMIN}/versions/${id}/restore`, { revision }));
    },
  };
}
