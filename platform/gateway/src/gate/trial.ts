import { SHELL } from "poshak/shared/contracts/release";
import type { Api } from "poshak/shared/contracts/transport";
import type { GatewayContext } from "../options";
import type { ReleaseSet } from "../release";
import type { Failure } from "../render/messages";
import { visitorApi } from "../render/visitor-api";
import type { WorkerPool } from "../render/worker-pool";
import { isStatic, matches, sampleOf, specificity } from "./route-patterns";

const TRIAL_ORIGIN = "http://localhost";
const TRIAL_ADDRESS = "127.0.0.1";

interface TrialRoute {
  part: string;
  path: string;
}

export interface TrialFailure extends Failure, TrialPage {
  /** The API may be at fault, and the page sound. */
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

  /** Tries the pages of `parts`, and the shell's, which hold their slots. */
  async run(parts: string[]): Promise<TrialFailure[]> {
    const all = this.set.releases.flatMap(({ manifest }) =>
      manifest.routes.map(({ path }) => ({ part: manifest.name, path })),
    );
    const routes = [{ part: SHELL, path: "/" }, ...all.filter(({ path }) => path !== "/")]
      .filter(({ part }) => part === SHELL || parts.includes(part))
      // Pages without parameters go first: their links lead to real examples of the others.
      .sort((a, b) => Number(isStatic(b.path)) - Number(isStatic(a.path)));

    const failures: TrialFailure[] = [];
    for (const route of routes) {
      const { found, stuck } = await this.visit(this.#pageFor(route, all));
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
    const outcome = await this.pool.render(this.set, request, api);

    const outage = failedCalls.some(({ status }) => !status || status >= 500 || status === 429);
    const notes = failedCalls.map(({ path, status }) => `(${path} gave ${status ?? "no answer"})`);
    const describe = ({ part, message }: Failure, apiFailed = outage): TrialFailure => ({
      ...page,
      part,
      message: [message, ...notes].join(" "),
      apiFailed,
    });
    if (outcome.kind !== "rendered") return { found: [describe(outcome.failure)], stuck: true };

    const { html, status, failures } = outcome.result;
    for (const [, link = ""] of html.matchAll(/<a [^>]*?href="(\/[^"?#]*)/g)) this.#links.add(link);
    const found = failures.map((failure) => describe(failure));
    // The shell answers so when a loader got nothing that it could use from the API.
    if (found.length === 0 && status >= 500 && !invented) {
      found.push(describe({ part: owner, message: `It answered with status ${status}.` }, true));
    }
    return { found, stuck: false };
  }

  #pageFor({ part: owner, path }: TrialRoute, all: TrialRoute[]): TrialPage {
    if (isStatic(path)) return { url: path, owner, invented: false };
    const stronger = all.filter((other) => specificity(other.path) > specificity(path));
    const link = [...this.#links].find(
      (one) => matches(path, one) && !stronger.some((other) => matches(other.path, one)),
    );
    return { url: link ?? sampleOf(path), owner, invented: !link };
  }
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
