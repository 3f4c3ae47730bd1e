import { LRUCache } from "lru-cache";
import { keyOf } from "../release";
import type { Address, Replays } from "../render/replays";
import type { Case } from "./cases";
import { type Finding, hear, type Suspicion } from "./hearing";
import type { Witnesses } from "./witnesses";

const MOST_WAITING = 100;
const ADDRESSES_PER_ROUND = 5;
/** After a round that proves nothing, so that a fault which is not this release's costs little. */
const ROUNDS_OF_REST = 3;
/** How long after the other release failed too a plain throw must be seen again to count. */
const ROUNDS_OF_CAUTION = 20;
const FACTS = { failed: "failedAt", crashed: "crashedAt", reported: "reportedAt" } as const;

type Waiting = Suspicion & { network: string };

/** One case's suspicions on this instance. A visitor has one place in the line, however they try. */
export class Docket {
  /** The kind of the latest suspicion that held on the server, and how many views raised any. */
  readonly suspected: { kind?: Suspicion["kind"]; views: number } = { views: 0 };
  /** Set when something is proved, for the judge to clear. */
  hasNews = false;
  open = true;
  readonly #waiting = new Map<string, Waiting>();
  /** Where the latest visitors ran its code, for when a worker's memory fills. */
  readonly #visited = new LRUCache<string, Address>({ max: ADDRESSES_PER_ROUND * 2 });
  #round: Promise<unknown> | undefined;
  #rest = 0;
  #caution = 0;

  constructor(
    public accused: Case,
    private readonly replays: Replays,
    private readonly witnesses: Witnesses,
  ) {}

  get isClear(): boolean {
    return this.#waiting.size === 0 && !this.#round;
  }

  visited(network: string, address: Address): void {
    this.#visited.set(network, address);
  }

  suspect(network: string, suspicion: Suspicion): void {
    const { kind } = suspicion;
    if (kind !== "reported") this.suspected.views++;
    const key = `${network} ${kind}`;
    if (this.#waiting.size < MOST_WAITING && !this.#waiting.has(key)) {
      this.#waiting.set(key, { ...suspicion, network });
    }
  }

  suspectLeak(): void {
    for (const [network, address] of this.#visited) {
      this.suspect(network, { ...address, kind: "leak", message: "" });
    }
  }

  hear(suspicion: Suspicion): Promise<Finding> {
    return hear(this.replays, this.accused, suspicion, () => this.open);
  }

  /** Hears the suspicions that have waited longest, unless a round is under way. */
  async nextRound(): Promise<void> {
    this.#caution--;
    if (this.#round || this.#rest-- > 0 || this.#waiting.size === 0) return;
    const firsts = [...new Map([...this.#waiting.values()].map((one) => [matterOf(one), one]))];
    const round = Promise.all(
      firsts.slice(0, ADDRESSES_PER_ROUND).map(([, suspicion]) => this.#settle(suspicion)),
    );
    this.#round = round;
    this.#rest = ROUNDS_OF_REST;
    const proved = await round.finally(() => {
      this.#round = undefined;
    });
    if (proved.includes(true)) this.#rest = 0;
  }

  /** The finding holds for everyone who waits with the same suspicion at the same address. */
  async #settle(suspicion: Suspicion): Promise<boolean> {
    const { kind } = suspicion;
    // What broke both releases may have been mended between the failure and its hearing.
    const isCautious = kind === "threw" && this.#caution > 0;
    const finding = await this.hear(
      isCautious ? { ...suspicion, kind: "unclear" } : suspicion,
    ).catch((): Finding => ({ kind: "unknown" }));
    if (finding.kind === "busy") return false;
    if (finding.kind === "both-fail") this.#caution = ROUNDS_OF_CAUTION;
    const settled = [...this.#waiting].filter(([, one]) => matterOf(one) === matterOf(suspicion));
    for (const [key] of settled) this.#waiting.delete(key);
    if (!("message" in finding)) return false;

    const releaseKey = keyOf(this.accused);
    for (const [, { network, message }] of settled) {
      const isReport = finding.kind === "reported";
      this.witnesses.note(
        releaseKey,
        network,
        FACTS[finding.kind],
        isReport ? message : finding.message,
      );
      if (finding.kind === "crashed") this.witnesses.note(releaseKey, network, "failedAt");
    }
    if (kind !== "reported") this.suspected.kind = kind;
    this.hasNews = true;
    return true;
  }
}

function matterOf({ kind, origin, url }: Suspicion): string {
  return `${kind} ${origin}${url}`;
}
