import { matchRoute } from "poshak/internal/federation/match-route";
import { type Manifest, SHELL } from "poshak/internal/federation/release";
import type { Api } from "poshak/shared/contracts/transport";
import type { GatewayContext } from "../options";
import type { ReleaseSet } from "../release";
import type { Failure } from "../render/messages";
import { visitorApi } from "../render/visitor-api";
import type { WorkerPool } from "../render/worker-pool";
import { isStatic, sampleOf } from "./route-patterns";

const TRIAL_ORIGIN = "http://localhost";
const TRIAL_ADDRESS = "127.0.0.1";

interface TrialRoute {
  part: string;
  path: string;
}

export interface TrialFailure extends Failure, TrialPage {
  /** The shop's API or the team's own may be at fault, and the page sound. */
  apiFailed: boolean;
}

interface TrialPage {
  url: string;
  /** Whose page it is. */
  owner: string;
  /** Its parameters are made up, so an error page is a fair answer. */
  invented: boolean;
}

/** Renders a set's pages in its own worker, which stays warm for the shoppers who follow. */
export class Trial {
  readonly #links = new Set<string>();

  constructor(
    private readonly context: GatewayContext,
    private readonly pool: WorkerPool,
    private readonly set: ReleaseSet,
  ) {}

  /** Tries the pages of `parts`, the pages that hold their fillers, and the home page. */
  async run(parts: string[]): Promise<TrialFailure[]> {
    const manifests = this.set.releases.map(({ manifest }) => manifest);
    const slots = slotsLeadingTo(parts, manifests);
    const chosen = manifests.flatMap(({ name, routes, offers }) =>
      routes
        .filter(
          ({ page }) =>
            [SHELL, ...parts].includes(name) ||
            offers?.[`pages/${page}`]?.some((slot) => slots.has(slot)),
        )
        .map(({ path }) => ({ part: name, path })),
    );
    const routes = [{ part: SHELL, path: "/" }, ...chosen.filter(({ path }) => path !== "/")]
      // Pages without parameters go first: their links lead to real examples of the others.
      .sort((a, b) => Number(isStatic(b.path)) - Number(isStatic(a.path)));

    const failures: TrialFailure[] = [];
    for (const route of routes) {
      const { found, stuck } = await this.visit(this.#pageFor(route));
      failures.push(...found);
      if (stuck && found.some(({ part }) => parts.includes(part))) break;
    }
    return failures;
  }

  /** `stuck` means that going on could cost a whole deadline for every page. */
  async visit(page: TrialPage): Promise<{ found: TrialFailure[]; stuck: boolean }> {
    const { api, failedCalls } = watchCalls(visitorApi(this.context, TRIAL_ADDRESS));
    const { url, owner, invented } = page;
    const request = { url, origin: TRIAL_ORIGIN, skip: [], previewing: [], development: false };
    const outcome = await this.pool.renderNow(this.set, { request, api });

    const outage = failedCalls.some(({ status }) => !status || status >= 500 || status === 429);
    const notes = failedCalls.map(({ path, status }) => `(${path} gave ${status ?? "no answer"})`);
    const troubles = outcome.kind === "rendered" ? outcome.troubles : [];
    const describe = (failure: Failure, apiFailed = outage): TrialFailure => {
      const { part, message } = failure;
      const own = troubles.flatMap((one) => (one.part === part ? `(${one.message})` : []));
      return {
        ...page,
        ...failure,
        message: [message, ...notes, ...new Set(own)].join(" "),
        apiFailed: apiFailed || own.length > 0,
      };
    };
    if (outcome.kind !== "rendered") return { found: [describe(outcome.failure)], stuck: true };

    const { html, status, failures } = outcome.result;
    for (const [, link = ""] of html.matchAll(/<a [^>]*?href="(\/[^"?#]*)/g)) this.#links.add(link);
    const found = failures
      .filter(({ excusable }) => !excusable)
      .map((failure) => describe(failure));
    // The shell answers so when a loader got nothing that it could use from the API.
    if (found.length === 0 && status >= 500 && !invented) {
      found.push(describe({ part: owner, message: `It answered with status ${status}.` }, true));
    }
    return { found, stuck: false };
  }

  #pageFor({ part: owner, path }: TrialRoute): TrialPage {
    if (isStatic(path)) return { url: path, owner, invented: false };
    const manifests = this.set.releases.map(({ manifest }) => manifest);
    const link = [...this.#links].find((one) => matchRoute(manifests, one)?.route.path === path);
    return { url: link ?? sampleOf(path), owner, invented: !link };
  }
}

/** The slots that `parts` fill, and those whose fillers offer one of them, however deep. */
function slotsLeadingTo(parts: string[], manifests: Manifest[]): Set<string> {
  const slots = new Set(manifests.flatMap((one) => (parts.includes(one.name) ? one.slots : [])));
  for (const inner of slots) {
    for (const { slots: filled, offers } of manifests) {
      for (const outer of filled) if (offers?.[`slots/${outer}`]?.includes(inner)) slots.add(outer);
    }
  }
  return slots;
}

interface FailedCall {
  path: string;
  /** Undefined when no answer came. */
  status: number | undefined;
}

function watchCalls(callApi: Api): { api: Api; failedCalls: FailedCall[] } {
  const failedCalls: FailedCall[] = [];
  const api: Api = async (request) => {
    const replying = callApi(request);
    const status = (await replying.catch(() => undefined))?.status;
    if (!status || status >= 400) failedCalls.push({ path: request.path, status });
    return replying;
  };
  return { api, failedCalls };
}
