// Keys and relays, from nostr-tools. Loaded only for a game among friends.
// `keys` is the `Keys` of play/remote/keys.py, and `mailbox` serves play/remote/post.py.
import tools from "./nostr-tools.js";

/** NIP-78's kind for an application's own data. Relays keep each such event. */
const KIND = 78;
const PAGE = 500;
/** No relay is expected to cap an answer below this, so a shorter one is whole. */
const SHORT_PAGE = 50;
const MOST_PAGES = 40;
const EXPIRY_SECONDS = 60 * 86_400;
const PATIENCE_MS = 20_000;
const CLOCK_SLACK_MS = 60_000;

const { bytesToHex, hexToBytes } = tools.utils;
const textOf = (bytes) => btoa(String.fromCharCode(...bytes)).replaceAll("=", "");
const bytesOf = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const hexOf = (text) => bytesToHex(bytesOf(text));

/** Python cannot tell one JavaScript error from another, so a bad input gives `otherwise`. */
function orElse(otherwise, work) {
  return (...values) => {
    try {
      return work(...values);
    } catch {
      return otherwise;
    }
  };
}

const conversations = new Map();

function conversation(secret, other) {
  const pair = `${secret} ${other}`;
  if (!conversations.has(pair)) {
    conversations.set(pair, tools.nip44.getConversationKey(bytesOf(secret), hexOf(other)));
  }
  return conversations.get(pair);
}

/** A note is signed as an event that is never published, and so needs no date. */
const asEvent = (content) => ({ kind: KIND, created_at: 0, tags: [], content });

export const keys = {
  newSecret: () => textOf(tools.generateSecretKey()),
  publicOf: orElse("", (secret) => textOf(hexToBytes(tools.getPublicKey(bytesOf(secret))))),
  sign: (secret, text) => textOf(hexToBytes(tools.finalizeEvent(asEvent(text), bytesOf(secret)).sig)),
  verify: orElse(false, (author, text, signature) => {
    const event = { ...asEvent(text), pubkey: hexOf(author), sig: hexOf(signature) };
    return tools.verifyEvent({ ...event, id: tools.getEventHash(event) });
  }),
  seal: orElse("", (secret, other, text) => tools.nip44.encrypt(text, conversation(secret, other))),
  unseal: orElse("", (secret, other, text) => tools.nip44.decrypt(text, conversation(secret, other))),
};

// An event is believed if it can be unsealed and its notes are signed, so its own signature, which
// every player could make, need not be checked.
const pool = Object.assign(new tools.SimplePool(), { verifyEvent: () => true });

// A socket that is still opening is left alone: closed now, it would answer only by timing out.
addEventListener("darwin-reconnect", () => {
  for (const relay of [...pool.relays.values()]) if (relay.connected) relay.close();
});

/**
 * How far this device's clock is behind that of the site's own host, whose cache may have kept the
 * answer for `age`. Relays refuse an event from a wrong clock, often without saying so.
 */
async function askTheTime() {
  const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) };
  const { headers } = await fetch(location.pathname, options);
  const age = 1000 * Number(headers.get("age"));
  const error = Date.parse(headers.get("date")) - Date.now();
  return Math.abs(error) > age + CLOCK_SLACK_MS ? error + age : 0;
}

let clock = null;

/**
 * A promise until it is known. Asks again only if the clock has been set, or the device has slept,
 * or there was no answer.
 */
function clockError() {
  const origin = Date.now() - performance.now();
  if (!clock || Math.abs(origin - clock.origin) > CLOCK_SLACK_MS) {
    const error = askTheTime().catch(() => {
      clock = null;
      return 0;
    });
    const asked = (clock = { origin, error });
    error.then((answer) => (asked.error = answer));
  }
  return clock.error;
}

const reasonOf = (error) => String(error?.message ?? error) || "refused";

/** nostr-tools sends in a microtask, which would keep a move back until its board is laid out. */
function sendAtOnce(relay) {
  const later = Object.getPrototypeOf(relay).send.bind(relay);
  relay.send = async (text) => (relay.ws?.readyState === WebSocket.OPEN ? relay.ws.send(text) : later(text));
}

/** A game's mailbox at one relay. All its texts are sealed with the mailbox's own key. */
class Mailbox {
  #relay;
  #secret;
  #author;
  #topic;
  #filter;
  #subscriptions = new Set();
  #sent = new Set();
  #isClosed = false;

  constructor(secret) {
    this.#secret = secret;
    this.#author = keys.publicOf(secret);
    const author = hexOf(this.#author);
    this.#topic = author.slice(0, 16);
    this.#filter = { kinds: [KIND], authors: [author], "#t": [this.#topic], limit: PAGE };
  }

  /** Answers with the stored texts, one to a line, and passes on those that others send later. */
  async open(url, onText, onLost) {
    this.#relay = await pool.ensureRelay(url, { connectionTimeout: PATIENCE_MS }).catch((error) => {
      throw new Error(reasonOf(error));
    });
    sendAtOnce(this.#relay);
    clockError();
    // Outside nostr-tools' handler, which would turn an exception into a warning.
    const later = (work) => queueMicrotask(() => this.#isClosed || work());
    const newest = await this.#query(this.#filter, {
      onevent: (event) => later(() => onText(this.#textOf(event))),
      onclose: () => later(onLost),
    });
    return (await this.#withOlder(newest)).map((event) => this.#textOf(event)).join("\n");
  }

  /** Answers "" once the relay has the text, and otherwise with its reason. */
  async publish(text) {
    let error = clockError();
    if (error instanceof Promise) error = await error;
    const now = Math.floor((Date.now() + error) / 1000);
    const tags = [["t", this.#topic], ["expiration", String(now + EXPIRY_SECONDS)]];
    const content = keys.seal(this.#secret, this.#author, text);
    const unsigned = { kind: KIND, created_at: now, tags, content };
    const event = tools.finalizeEvent(unsigned, bytesOf(this.#secret));
    this.#sent.add(event.id);
    this.#relay.publishTimeout = PATIENCE_MS;
    const refusal = await this.#relay.publish(event).then(() => "", reasonOf);
    // Silence may mean a dead socket, which the pool would hand out again.
    if (refusal === "publish timed out") this.#relay.close();
    return refusal;
  }

  close() {
    this.#isClosed = true;
    for (const subscription of this.#subscriptions) subscription.close();
  }

  #textOf(event) {
    return keys.unseal(this.#secret, this.#author, event.content);
  }

  /** The stored events that match, once the relay has sent them all. With `live`, it goes on. */
  #query(filter, live) {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) throw new Error("closed");
      let stored = [];
      const subscription = this.#relay.subscribe([filter], {
        eoseTimeout: PATIENCE_MS,
        alreadyHaveEvent: (id) => this.#sent.delete(id),
        onevent: (event) => (stored ? stored.push(event) : live?.onevent(event)),
        oneose: () => {
          resolve(stored);
          stored = null;
          // Closed twice, it would be counted twice, and the pool take a busy relay for idle.
          if (!live && this.#subscriptions.has(subscription)) subscription.close();
        },
        onclose: (reason) => {
          this.#subscriptions.delete(subscription);
          reject(new Error(reason));
          live?.onclose();
        },
      });
      this.#subscriptions.add(subscription);
    });
  }

  /**
   * A relay caps each answer, so a long one is followed by a request for older events. Pages
   * overlap by a second, since relays differ on whether `until` includes its own.
   */
  async #withOlder(newest) {
    const found = new Map(newest.map((event) => [event.id, event]));
    let [page, until] = [newest, Infinity];
    for (let pages = 0; page.length >= SHORT_PAGE && pages < MOST_PAGES; pages++) {
      until = Math.min(until - 1, ...page.map((event) => event.created_at + 1));
      page = await this.#query({ ...this.#filter, until });
      for (const event of page) found.set(event.id, event);
    }
    return [...found.values()];
  }
}

export const mailbox = (secret) => new Mailbox(secret);
