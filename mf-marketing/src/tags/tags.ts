import { openSandbox, type Sandbox } from "poshak/shared/page/sandbox";
import type { Address } from "../reports/address";
import type { Call, FromSandbox, Setup, Tag, ToSandbox } from "./protocol";
import { keepTagCookie, tagCookies } from "./tag-cookies";

/** For a tag that has not loaded. A blocked one never does. */
const MAX_WAITING = 100;
/** An outside script can keep its sandbox from answering. */
const STOP_WITHIN_MS = 1000;

/** The tags in their sandbox, as the page sees them. */
export class Tags {
  readonly loaded: Set<Tag> = new Set();
  private readonly sandbox: Sandbox = openSandbox();
  private readonly waiting: Record<Tag, ToSandbox[]> = { pixel: [], ga4: [] };
  /** The cookies as the sandbox has them. */
  private readonly jar = new Map<string, string>();
  private isStopped = false;

  constructor(
    setup: Setup,
    private readonly onLoaded: () => void,
  ) {
    this.sandbox.port.onmessage = ({ data }) => this.hear(data);
    this.post({ kind: "load", ...setup });
  }

  tell(tag: Tag, call: Call, address: Address): void {
    if (this.isStopped) return;
    const message = { kind: "tell", tag, call, address } as const;
    if (this.loaded.has(tag)) this.post(message);
    else if (this.waiting[tag].length < MAX_WAITING) this.waiting[tag].push(message);
  }

  /** The tags are silenced before their frame goes, since GA4 reports the end of a page. */
  stop(): void {
    this.isStopped = true;
    this.post({ kind: "stop" });
    setTimeout(() => this.sandbox.close(), STOP_WITHIN_MS);
  }

  private hear(message: FromSandbox): void {
    if (message.kind === "stopped") this.sandbox.close();
    if (this.isStopped) return;
    if (message.kind === "cookie") {
      this.jar.set(message.name, message.value);
      keepTagCookie(message.name, message.value, message.seconds);
    }
    if (message.kind === "loaded") {
      this.loaded.add(message.tag);
      for (const held of this.waiting[message.tag].splice(0)) this.post(held);
      this.onLoaded();
    }
  }

  /** Cookies that another tab has changed go first, or the tags would write the old ones back. */
  private post(message: ToSandbox): void {
    const cookies = tagCookies().filter(([name, value]) => this.jar.get(name) !== value);
    for (const [name, value] of cookies) this.jar.set(name, value);
    if (cookies.length > 0) this.sandbox.port.postMessage({ kind: "cookies", cookies });
    this.sandbox.port.postMessage(message);
  }
}
