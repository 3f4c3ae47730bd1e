import type { GatewayContext } from "../options";
import { rivalOf } from "./cases";
import type { Docket } from "./docket";
import { assess, servesAnyone } from "./evidence";
import { isWorthTrying, tryOwnPages } from "./own-pages";
import type { Rulings } from "./rulings";
import type { Witnesses } from "./witnesses";

/** Another instance may yet save the page view that a report belongs to. */
const LOOKS_AFTER_NEWS = 3;
/** After the gate has refused a promotion or a fall-back. */
const RETRY_MS = 60_000;

/** Decides one case from the evidence of all instances, whenever there is a reason to look. */
export class Review {
  #looksLeft = 0;
  #heldUntil = 0;
  #running = false;
  #tryingOwnPages = false;
  #ownCharge: string | undefined;

  constructor(
    private readonly context: GatewayContext,
    readonly docket: Docket,
    private readonly witnesses: Witnesses,
    private readonly rulings: Rulings,
  ) {}

  async run(): Promise<void> {
    if (this.#running) return;
    if (this.docket.hasNews) this.#looksLeft = LOOKS_AFTER_NEWS;
    this.docket.hasNews = false;
    if (this.#looksLeft <= 0 && !this.#isStepDue()) return;
    this.#running = true;
    const needsOwnPages = await this.#decide().finally(() => {
      this.#running = false;
    });
    this.#looksLeft--;
    if (needsOwnPages && !this.#tryingOwnPages) await this.#tryOwnPages();
  }

  /** Resolves to true if visitors alone cannot show what is wrong. */
  async #decide(): Promise<boolean> {
    const { accused } = this.docket;
    const { canary, since } = accused;
    const rival = rivalOf(accused);
    const own = await this.witnesses.read(accused);
    const others = rival ? await this.witnesses.read(rival) : [];
    const { charge, doubtful, visitors } = assess(own, others, since);
    const failsEveryone = !servesAnyone(own, since);
    const proved = charge ?? (failsEveryone ? this.#ownCharge : undefined);
    if (proved) {
      const isHeld = !canary && this.context.now() < this.#heldUntil;
      if (!isHeld && !(await this.rulings.end(accused, proved))) this.#hold();
      return false;
    }
    const hasEnough = visitors >= (canary?.autoPromote?.stepVisitors ?? Infinity);
    if (canary && hasEnough && !doubtful && this.#isStepDue() && this.docket.isClear) {
      if (!(await this.rulings.advance(accused, canary, visitors))) this.#hold();
    }
    return failsEveryone && isWorthTrying(this.docket);
  }

  async #tryOwnPages(): Promise<void> {
    this.#tryingOwnPages = true;
    this.#ownCharge = await tryOwnPages(this.docket, this.context.ownOrigin()).finally(() => {
      this.#tryingOwnPages = false;
    });
    if (this.#ownCharge) this.docket.hasNews = true;
  }

  #hold(): void {
    this.#heldUntil = this.context.now() + RETRY_MS;
  }

  #isStepDue(): boolean {
    const { canary, since } = this.docket.accused;
    if (!canary?.autoPromote) return false;
    const dueAt = since + canary.autoPromote.stepMinutes * 60_000;
    return this.context.now() >= Math.max(dueAt, this.#heldUntil);
  }
}
