import type { RenderClock } from "poshak/internal/federation/render";
import { isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import { Suspense, use } from "react";
import { Surroundings, type SurroundingsProps } from "../app/surroundings";
import type { PageData } from "../screen/page-data";
import { type Outcome, WAITING } from "../screen/screen";
import { FillerView } from "../slots/filler-view";
import { FILLER_GRACE_MS, type Place } from "../slots/place";
import type { Served, SlotHost } from "../slots/slot-host";
import { isPaused, notePunctuality } from "./filler-pauses";
import { prerender } from "./prerender";
import type { ServerRemotes } from "./server-remotes";

/** However slow the page's own loader was, its fillers end before the gateway's deadline. */
const ALL_FILLERS_MS = 4500;
/** What a filler has left for its own markup when the fillers inside it run out of time. */
const OUTER_MARGIN_MS = 200;
const LATE = Symbol("late");

/** A filler that was on the page. */
export interface Rendered {
  place: Place;
  outcome: Outcome;
  head: string;
  html: string;
}

/** Loads and renders the fillers of one request, each apart from the page and from the others. */
export class ServerFillers {
  readonly rendered: Rendered[] = [];
  private readonly loads = new Map<string, Promise<Outcome>>();

  constructor(
    private readonly remotes: ServerRemotes,
    private readonly args: LoaderArgs,
    private readonly clock: RenderClock,
    private readonly startedAt: number,
  ) {}

  /** Runs the filler's loader once, however often it is asked for. Never rejects. */
  load(place: Place, endsAt: number = this.startedAt + ALL_FILLERS_MS): Promise<Outcome> {
    const load = this.loads.get(place.key) ?? this.run(place, endsAt);
    this.loads.set(place.key, load);
    return load;
  }

  /** For one render of the page or of a filler. A slot suspends it until its fillers are done. */
  host(
    page: PageData,
    around: () => SurroundingsProps,
    endsAt: number = this.startedAt + ALL_FILLERS_MS,
  ): SlotHost {
    const renders = new Map<string, Promise<Served>>();
    return {
      slots: page.slots,
      outlined: page.outlined,
      awaited: [],
      live: () => undefined,
      served: (place, id, within) => {
        const render =
          renders.get(id) ?? this.render({ page, around: around(), endsAt, place, id, within });
        renders.set(id, render);
        return use(render);
      },
    };
  }

  private async run(place: Place, endsAt: number): Promise<Outcome> {
    if (!place.server || (!place.vital && isPaused(this.remotes.keyOf(place)))) return WAITING;
    // Out of the host's render, so that a hang in either is blamed on the right part.
    await Promise.resolve();
    const loading = this.remotes.load(place, { ...this.args, params: place.params });
    let cancel = (): void => {};
    const timeout = new Promise<typeof LATE>((resolve) => {
      cancel = this.clock.after(this.allowance(endsAt), () => resolve(LATE));
    });
    const result = await Promise.race([loading, timeout]);
    cancel();
    if (result === LATE) return this.miss(place);
    // A filler cannot send the shopper elsewhere, nor change the page's status.
    if (isDetour(result)) return { status: "failed" };
    // Nobody would see this failure otherwise.
    if (result.status === "failed" && !place.vital) {
      this.remotes.blame(place, `The API failed the loader of ${place.folder}.`, {
        excusable: true,
      });
    }
    return result;
  }

  private async render(job: Job): Promise<Served> {
    const { place } = job;
    const endsAt = this.clock.now() + this.allowance(job.endsAt);
    const outcome = await this.load(place, endsAt);
    const rendered =
      outcome.status === "ready"
        ? await this.draw({ ...job, endsAt }, outcome)
        : { place, outcome, head: "", html: "" };
    this.rendered.push(rendered);
    return { outcome: rendered.outcome, html: { __html: rendered.html } };
  }

  private async draw(job: Job, outcome: Outcome & { status: "ready" }): Promise<Rendered> {
    const { page, place, id, within } = job;
    const fillers = this.host(page, () => around, job.endsAt - OUTER_MARGIN_MS);
    const readCode = this.remotes.code.bind(this.remotes);
    const around: SurroundingsProps = {
      ...job.around,
      host: { ...job.around.host, readCode, fillers },
    };
    const errors: unknown[] = [];
    const lateness = new AbortController();
    const { signal } = lateness;
    const allowedMs = Math.max(this.allowance(job.endsAt), OUTER_MARGIN_MS);
    const cancel = this.clock.after(allowedMs, () => lateness.abort());
    try {
      // Data that cannot be sent would otherwise fail the whole document.
      JSON.stringify(outcome);
      const { head, body } = await prerender(
        <div>
          <Surroundings {...around}>
            <Suspense>
              <FillerView place={place} data={outcome.data} within={within} />
            </Suspense>
          </Surroundings>
        </div>,
        { identifierPrefix: id, signal, onError: (error) => void errors.push(error) },
      );
      if (errors.length > 0) throw errors[0];
      notePunctuality(this.remotes.keyOf(place), false);
      return { place, outcome, head, html: body.slice("<div>".length, -"</div>".length) };
    } catch (error) {
      if (signal.aborted && error === signal.reason) this.miss(place);
      else this.remotes.blame(place, error);
      return { place, outcome: WAITING, head: "", html: "" };
    } finally {
      cancel();
    }
  }

  private allowance(endsAt: number): number {
    return Math.max(0, Math.round(Math.min(FILLER_GRACE_MS, endsAt - this.clock.now())));
  }

  private miss(place: Place): Outcome {
    notePunctuality(this.remotes.keyOf(place), true);
    this.remotes.blame(place, `Its ${place.folder} was not ready in time.`, { excusable: true });
    return WAITING;
  }
}

interface Job {
  page: PageData;
  around: SurroundingsProps;
  endsAt: number;
  place: Place;
  id: string;
  within: string[];
}
