import type { FastifyRequest } from "fastify";
import { SHELL } from "poshak/internal/federation/release";
import type { GatewayContext } from "../options";
import { keyOf, type ReleaseId, type ReleaseSet } from "../release";
import type { Conduct } from "../render/conduct";
import type { Address, Replays } from "../render/replays";
import type { LiveReleases } from "../table/live-releases";
import { type Case, casesOf, hasLapsed, rivalOf } from "./cases";
import { Docket } from "./docket";
import { networkOf } from "./network";
import { Review } from "./review";
import type { Rulings } from "./rulings";
import type { Witnesses } from "./witnesses";

/**
 * Ends the canaries and fresh deploys that fail, and promotes the canaries that were told to.
 * A request only leaves a note here: all rendering and storing happens in the background.
 */
export class Judge {
  /** By release. */
  #reviews = new Map<string, Review>();
  #version = -1;
  #lastSave = Promise.resolve();
  readonly #underWay = new Set<Promise<void>>();

  constructor(
    private readonly context: GatewayContext,
    private readonly releases: LiveReleases,
    private readonly replays: Replays,
    private readonly witnesses: Witnesses,
    private readonly rulings: Rulings,
  ) {}

  /** A shopper was sent a page of `set`, freshly rendered or from the cache. */
  served(request: FastifyRequest, set: ReleaseSet, address: Address, conduct: Conduct): void {
    const network = networkOf(request.ip);
    for (const { key, manifest } of set.releases) {
      const part = manifest.name;
      const fault = conduct.faults.find((one) => one.part === part);
      const ran = conduct.sound.includes(part);
      this.witnesses.note(key, network, "servedAt");
      if (ran) this.witnesses.note(key, network, "ranAt");
      if (fault?.kind === "threw") this.witnesses.note(key, network, "threwAt");

      const docket = this.#reviews.get(key)?.docket;
      if (!docket) continue;
      if (ran) docket.visited(network, address);
      // A remote may have failed because of the shell around it.
      const suspect =
        fault ?? (part === SHELL && conduct.faults.find(({ kind }) => kind === "threw"));
      if (!suspect) continue;
      // Or because of another team's canary, which the hearing leaves out.
      const isPlain = suspect === fault && set.key === docket.accused.set.key;
      const kind = suspect.kind === "threw" && !isPlain ? "unclear" : suspect.kind;
      docket.suspect(network, { ...address, kind, message: suspect.message });
    }
  }

  /** A browser fetched one of the release's scripts. */
  loaded(request: FastifyRequest, id: ReleaseId): void {
    this.witnesses.note(keyOf(id), networkOf(request.ip), "loadedAt");
  }

  /** A browser says that the release failed at `address`. */
  reported(request: FastifyRequest, id: ReleaseId, address: Address, message: string): void {
    const network = networkOf(request.ip);
    const docket = this.#reviews.get(keyOf(id))?.docket;
    if (docket) docket.suspect(network, { ...address, kind: "reported", message });
    else this.witnesses.note(keyOf(id), network, "reportedAt", message);
  }

  /** A worker's heap filled bit by bit, so whatever ran last need not be the cause. */
  suspectLeak(): void {
    for (const { docket } of this.#reviews.values()) docket.suspectLeak();
  }

  /** Follows the table, and starts each case's next round of hearings. */
  async hear(): Promise<void> {
    await this.#followTable();
    for (const { docket } of this.#reviews.values()) this.#start(docket.nextRound());
  }

  /** Shares this instance's evidence, and starts each case's review. */
  async review(): Promise<void> {
    await this.#save();
    for (const review of this.#reviews.values()) this.#start(review.run());
  }

  /** Does all that the two would do in their own time about what has happened so far. */
  async catchUp(): Promise<void> {
    const hasWork = ({ docket }: Review): boolean => !docket.isClear || docket.hasNews;
    do {
      await Promise.all(this.#underWay);
      await this.hear();
      await Promise.all(this.#underWay);
      await this.review();
      await Promise.all(this.#underWay);
    } while ([...this.#reviews.values()].some(hasWork));
  }

  /** At once, so that a release is watched from its first view. */
  tableChanged(): Promise<void> {
    return this.#followTable().catch((err: unknown) => this.#complain(err));
  }

  async #followTable(): Promise<void> {
    const lineup = this.releases.current;
    const now = this.context.now();
    const kept = this.#cases.filter((accused) => !hasLapsed(accused, now));
    if (lineup.version === this.#version && kept.length === this.#reviews.size) return;
    const cases = await casesOf(this.releases, lineup, now);
    if (lineup.version < this.#version) return;
    const reviews = new Map(cases.map((one) => [keyOf(one), this.#reviewOf(one)]));
    for (const [key, review] of this.#reviews) review.docket.open = reviews.get(key) === review;
    this.#reviews = reviews;
    this.#version = lineup.version;
  }

  /** Drops the hearings that have not begun. */
  adjourn(): void {
    for (const { docket } of this.#reviews.values()) docket.open = false;
  }

  async close(): Promise<void> {
    await Promise.all(this.#underWay);
    await this.#save().catch((err: unknown) => this.#complain(err));
  }

  get #cases(): Case[] {
    return [...this.#reviews.values()].map(({ docket }) => docket.accused);
  }

  /** Another team's deploy changes what a release is tried with, but not what it is suspected of. */
  #reviewOf(accused: Case): Review {
    const known = this.#reviews.get(keyOf(accused));
    if (known?.docket.accused.since !== accused.since) {
      const docket = new Docket(accused, this.replays, this.witnesses);
      return new Review(this.context, docket, this.witnesses, this.rulings);
    }
    known.docket.accused = accused;
    return known;
  }

  /** Resolves once all that was noted before is stored, also what another save has taken. */
  #save(): Promise<void> {
    const save = (): Promise<void> =>
      this.witnesses.save(this.#cases.flatMap((one) => [one, rivalOf(one) ?? []].flat()));
    this.#lastSave = this.#lastSave.then(save, save);
    return this.#lastSave;
  }

  /** No case waits for another, whose hearing may hang. */
  #start(work: Promise<void>): void {
    const running = work
      .catch((err: unknown) => this.#complain(err))
      .finally(() => this.#underWay.delete(running));
    this.#underWay.add(running);
  }

  #complain(err: unknown): void {
    this.context.log.warn({ err }, "A release could not be judged");
  }
}
