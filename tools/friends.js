// Put into a page before it loads, by the tests and the benchmark of games through relays.
// `player` plays by the page's hooks, and `wire` watches its WebSockets and can cut them.

const MOST_FRUITLESS_TAPS = 200;

window.tick = () => new Promise((done) => setTimeout(done, 10));

window.player = {
  seed: 1,
  /** Since the last move. After several, the favourites are taken to lead nowhere. */
  fruitlessTaps: 0,
  /** For a game at one screen. Among friends, the tab's title tells when it is our turn. */
  playsEverySeat: false,

  plies: () => Number(document.querySelector("[data-plies]")?.dataset.plies ?? -1),
  isOver: () => Boolean(document.querySelector("[data-result]")),

  /** The control that passes a sale or a story, behind which the board stays as it was. */
  story: () => [...document.querySelectorAll("#table :is([data-step^=told], [data-step^=seen])")].at(-1),

  /** What to tap next, if the page asks for anything. It favours whatever ends a turn. */
  next() {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) return dialog.querySelector("[data-move]") ?? dialog.querySelector("[data-action=dismiss]");
    const handOver = document.querySelector("[data-action=take-over]");
    if (handOver) return handOver;
    const all = (selector) => [...document.querySelectorAll(`#table :is(${selector})`)];
    const story = this.story();
    const isOurTurn = this.playsEverySeat || document.title.startsWith("(");
    if (story || !isOurTurn || this.isOver()) return story;
    const choices = [
      "[data-move=confirm], [data-confirm=confirm], [data-move=done], [data-move=pass]",
      "[data-move]:not([data-move=concede]), [data-confirm]:not([data-confirm=concede])",
      "[data-step='open=actions']",
      "[data-step], [data-signal=cancel]",
    ];
    const favoured = choices.map(all).find((found) => found.length) ?? [];
    const controls = this.fruitlessTaps > 5 ? choices.flatMap(all) : favoured;
    this.seed = (this.seed * 48271) % 2147483647;
    return controls[this.seed % controls.length];
  },

  /** Says whether there was anything to tap. */
  tap() {
    const [control, before] = [this.next(), this.plies()];
    if (!control) return false;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    this.fruitlessTaps = this.plies() === before ? this.fruitlessTaps + 1 : 0;
    if (this.fruitlessTaps > MOST_FRUITLESS_TAPS) throw new Error(`no tap plays a move at ply ${before}`);
    return true;
  },

  async takeTurn() {
    while (this.tap()) await tick();
  },

  /** Goes on in the background, at each change of the page, up to so many plies. */
  playUntil(plies) {
    this.observer?.disconnect();
    const go = () => {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.plies() < plies && this.tap() && go());
    };
    this.observer = new MutationObserver(go);
    this.observer.observe(document, { subtree: true, childList: true, attributes: true });
    go();
  },
};

window.wire = {
  sockets: [],
  sent: [],
  received: [],
  isOffline: false,
  /** While set, events are noted in `lost`, and go no further. */
  losesEvents: false,
  lost: [],

  count: (messages, ...verbs) => messages.filter((text) => verbs.includes(JSON.parse(text)[0])).length,

  async goOffline() {
    this.isOffline = true;
    for (const socket of this.sockets) socket.close();
    while (this.sockets.some((socket) => socket.readyState !== WebSocket.CLOSED)) await tick();
  },

  async goOnline() {
    const before = this.count(this.received, "EOSE");
    this.isOffline = false;
    dispatchEvent(new Event("online"));
    while (this.count(this.received, "EOSE") === before) await tick();
    await this.settle();
  },

  /** Waits until every request on an open socket has been answered, and no more follow. */
  async settle() {
    const waits = (socket) => socket.unanswered > 0 && socket.readyState === WebSocket.OPEN;
    for (let calm = 0; calm < 3; await tick()) calm = this.sockets.some(waits) ? 0 : calm + 1;
  },
};

window.WebSocket = class extends WebSocket {
  unanswered = 0;

  constructor(url) {
    super(url);
    wire.sockets.push(this);
    if (wire.isOffline) this.close();
    this.addEventListener("message", ({ data }) => {
      wire.received.push(data);
      this.unanswered -= wire.count([data], "OK", "EOSE");
    });
  }

  send(text) {
    if (wire.losesEvents && wire.count([text], "EVENT")) return void wire.lost.push(text);
    wire.sent.push(text);
    this.unanswered += wire.count([text], "EVENT", "REQ");
    super.send(text);
  }
};
