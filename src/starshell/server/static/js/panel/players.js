/** @import { Seat } from "../api.js" */
/** @import { Neighbour, Seating, Update } from "../types" */
import { call, explain, server } from "../api.js";
import { action, form, weighty } from "../controls.js";
import { button, field, fill, html, link, menu } from "../dom.js";
import { linkTo, showLink } from "../links.js";
import { reissueButton } from "../lobby/games.js";
import { held, keepPlayerName } from "../pocket.js";
import { capital, sideName, TABLE, UMPIRE } from "../words.js";

/** Who sits where and commands what, and all that a player can do about his own seat. */
export class Players {
  #sides = html("div");
  #own = html("div");
  element = html("div", {}, this.#sides, this.#own);
  #shown = ["", ""];

  /**
   * @param {string} name
   * @param {Seat} seat
   */
  constructor(name, seat) {
    this.name = name;
    this.seat = seat;
  }

  /** @param {Update} update */
  show({ view, seating }) {
    const { seats, bots, senior, over, side, webhook } = seating;
    const units = view.scene.cards
      .filter(({ own }) => own)
      .map(({ piece, title }) => /** @type {[string, string]} */ ([piece, title]));
    const gists = [
      [seats, bots, over, units],
      [senior, over, side in bots, webhook],
    ].map((each) => JSON.stringify(each));
    if (gists[0] !== this.#shown[0]) {
      const focused = this.#sides.contains(document.activeElement) && document.activeElement?.getAttribute("name");
      const sides = [...Object.keys(view.sides), ...(view.arrangements.umpire ? [UMPIRE] : [])];
      fill(this.#sides, ...sides.map((each) => this.#side(each, seating, units)));
      if (focused) this.#sides.querySelector(/** @type {"select"} */ (`[name="${CSS.escape(focused)}"]`))?.focus();
    }
    if (gists[1] !== this.#shown[1] && side !== TABLE) fill(this.#own, ...this.#ownSeat(seating));
    this.#shown = gists;
  }

  /** @type {(side: string, seating: Seating, units: [string, string][]) => HTMLElement} */
  #side(side, seating, units) {
    const seats = seating.seats.filter((each) => each.side === side);
    const isMine = side === seating.side && side !== UMPIRE && !seating.over;
    const seated = seats.filter(({ taken }) => taken);
    return html(
      "section",
      {},
      html(
        "h3",
        {},
        capital(sideName(seating.sides, side)),
        side in seating.bots && html("small", {}, " played by the computer"),
      ),
      ...seats.map((each) => this.#sitter(each, seating)),
      isMine && seated.length > 1 && this.#commands(units, seated),
      isMine && action("Add a team-mate", () => this.seat.post("/team-mates")),
    );
  }

  /** @type {(sitter: Neighbour, seating: Seating) => HTMLElement} */
  #sitter({ id, side, player, taken, awaited, may_reissue }, seating) {
    const isMe = id === seating.seat;
    const notes = [isMe && "you", !taken && player && "reissued", awaited && "to move"].filter(Boolean).join(", ");
    const ask = () =>
      may_reissue
        ? this.seat.post("/reissues", { seat: id })
        : call("reissues", { body: { game: seating.game, seat: id } });
    const remove = () => this.seat.post("/team-mates/remove", { seat: id });
    const hasMates = seating.seats.some((each) => each.side === side && each.taken && each.id !== id);
    const mayRemove = side === seating.side && hasMates && (isMe || !taken || seating.senior);
    return html(
      "p",
      { class: "seat" },
      html("span", {}, player || "An empty seat", notes && html("small", {}, ` ${notes}`)),
      (may_reissue || server.is_host) && seating.side !== TABLE && reissueButton(player, ask),
      mayRemove &&
        weighty(isMe ? "Leave" : "Remove", "The seat goes, and its units pass to the senior player.", remove),
    );
  }

  /** @type {(units: [string, string][], seated: Neighbour[]) => HTMLElement} */
  #commands(units, seated) {
    const trouble = html("p", { class: "trouble", role: "alert" });
    const complain = (/** @type {unknown} */ error) => fill(trouble, explain(error));
    const rows = units.map(([unit, title]) => {
      const onchange = () => this.seat.post("/commands", { unit, seat: who.value }).catch(complain);
      const commander = seated.find((each) => each.units.includes(unit))?.id;
      /** @type {HTMLSelectElement} */
      const who = menu(
        seated.map(({ id, player }) => [id, player]),
        { onchange, name: unit, "aria-label": `Commander of ${title}` },
        commander,
      );
      return field(title, who);
    });
    return html("div", { class: "commands" }, ...rows, trouble);
  }

  /** @param {Seating} seating */
  #ownSeat(seating) {
    const { seat } = this;
    const { side, sides, bots, senior, over } = seating;
    const name = html("input", { value: seating.seats.find(({ id }) => id === seating.seat)?.player, maxlength: 30 });
    const rename = async () => {
      await seat.post("/name", { player: name.value });
      if (!held(this.name)?.passed) keepPlayerName(name.value);
    };
    const carry = () =>
      showLink(
        "Your seat's link",
        "Whoever has it sees with your eyes, so send it only to yourself.",
        linkTo("seat", seat.token),
      );
    const screen = async () => {
      const address = linkTo("seat", (await seat.post("/screens")).token);
      const box = showLink(
        "The table screen",
        "It shows only what everyone may see, so anyone may have this link.",
        address,
      );
      box.append(html("p", {}, link("Open it in a new tab", new URL(address).hash, { target: "_blank" })));
    };
    const mayGiveUp = senior && !over;
    const handOver = () => seat.post("/handover", { computer: true });
    return [
      html("h3", {}, "Your seat"),
      form({ label: "Change", act: rename, look: "inline" }, field("Your name", name)),
      side in sides && !over && this.#webhook(seating),
      html(
        "div",
        { class: "buttons" },
        button("Carry this seat to another device", carry),
        action("Show a table screen", screen),
        link(over ? "The debrief" : "Your story so far, and its export", `#/debrief/${this.name}`, { class: "button" }),
        mayGiveUp &&
          !(side in bots) &&
          weighty(
            "Hand over to the computer",
            "It plays your side until you take command again. Everyone is told.",
            handOver,
          ),
        mayGiveUp && weighty("Resign", "The game ends, and the other side wins.", () => seat.post("/resignation")),
      ),
    ];
  }

  /** @param {Seating} seating */
  #webhook({ webhook }) {
    if (server.webhooks.length === 0 && !webhook) {
      return html(
        "p",
        { class: "aside" },
        "The tab's title says when it is your move. The host has allowed no webhooks.",
      );
    }
    const address = html("input", { type: "url", value: webhook, placeholder: `${server.webhooks[0]}…` });
    const act = () => this.seat.post("/webhook", { address: address.value });
    const state = webhook ? "It took a test call, and will be called" : "A webhook is called";
    return html(
      "div",
      {},
      form({ label: "Save", act, look: "inline" }, field("Webhook", address)),
      html("p", { class: "aside" }, `${state} when it is your move, even with this tab closed.`),
    );
  }
}
