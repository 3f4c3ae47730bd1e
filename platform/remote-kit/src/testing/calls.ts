import axios from "axios";
import type { DetachedWindowAPI } from "happy-dom";
import type { Api } from "poshak/shared/contracts/transport";
import { api } from "poshak/shared/runtime/api";
import { inject, onTestFinished, vi } from "vitest";
import type { ShopKind } from "./open-shops";

declare const happyDOM: DetachedWindowAPI;

const underWay = new Set<Promise<unknown>>();
const send = axios.getAdapter("xhr");

axios.defaults.adapter = (call) => {
  const reply = send(call);
  underWay.add(reply);
  return reply.finally(() => underWay.delete(reply));
};

/** Moves the simulated browser to a shop's origin, so that the real API client calls that shop. */
export function enterShop(kind: ShopKind): void {
  const { url, ownerCookie } = inject("shops")[kind];
  happyDOM.setURL(url);
  // biome-ignore lint/suspicious/noDocumentCookie: the simulated browser's requests read this jar
  document.cookie = `${ownerCookie}; path=/`;
}

/** Waits for the calls under way, whose replies could otherwise change what the next test stores. */
export async function finishCalls(): Promise<void> {
  do {
    await Promise.allSettled(underWay);
    await vi.dynamicImportSettled();
  } while (underWay.size > 0);
}

/** Calls the back office's API as the shop's owner. Rejects unless the call succeeds. */
export const ownerApi: Api = async (request) => {
  const reply = await api({ ...request, headers: { ...request.headers, "x-poshak-admin": "1" } });
  if (reply.status < 300) return reply;
  throw new Error(`${request.path} answered ${reply.status}: ${JSON.stringify(reply.body)}`);
};

/**
 * Calls whose address contains `part` get no answer, until the test ends or the returned function
 * is called. With no `part`, that is every call.
 */
export function failCalls(part = ""): () => void {
  const { request } = axios.interceptors;
  const id = request.use((call) => {
    if (call.url?.includes(part)) throw new Error(`The test failed the call to ${call.url}.`);
    return call;
  });
  const mend = (): void => request.eject(id);
  onTestFinished(mend);
  return mend;
}

/** As `failCalls`, but each call reaches the shop, and only its reply is lost. */
export function loseReplies(part = ""): () => void {
  const { response } = axios.interceptors;
  const id = response.use((reply) => {
    const { url } = reply.config;
    if (url?.includes(part)) throw new Error(`The test lost the reply from ${url}.`);
    return reply;
  });
  const mend = (): void => response.eject(id);
  onTestFinished(mend);
  return mend;
}
