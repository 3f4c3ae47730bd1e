import * as z from "zod/mini";
import type { NewsletterChoice } from "../contracts/newsletter";
import type { Api } from "../contracts/transport";
import { isApiError } from "./api-error";
import { call } from "./call";

/** False when the token belongs to no subscriber. A repeat changes nothing. */
export async function answerNewsletter(
  api: Api,
  choice: NewsletterChoice,
  token: string,
): Promise<boolean> {
  const path = `/api/v1/newsletter/${choice}`;
  try {
    await call(api, { method: "POST", path, body: { token } }, z.unknown());
    return true;
  } catch (error) {
    if (isApiError(error) && (error.status === 404 || error.status === 400)) return false;
    throw error;
  }
}
