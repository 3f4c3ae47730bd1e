import type { AdvertAnswer } from "poshak/shared/contracts/marketing";
import type { Intent } from "poshak/shared/page/early";
import { storedAnswer } from "../consent/answer";
import type { Messages } from "../messages/en";

/** The start waits for this, and then tells the server. */
export default function answer({ data }: Intent<{ answer: AdvertAnswer }, Messages>): void {
  storedAnswer.update(() => data.answer);
}
