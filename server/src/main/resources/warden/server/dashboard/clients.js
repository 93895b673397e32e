import { byId, element, setChildren, setText } from "./dom.js";

/** The clients, each a switch that narrows the timeline to its jobs. */
export class Clients {
  /** An id, or null for all. */
  chosen = null;
  #buttons = new Map();
  #onChoice;

  constructor(onChoice) {
    this.#onChoice = onChoice;
  }

  show(clients) {
    this.#buttons = new Map(clients.map(({ id }) => [id, this.#buttons.get(id) ?? this.#add(id)]));
    if (!this.#buttons.has(this.chosen)) this.chosen = null;
    for (const client of clients) {
      const button = this.#buttons.get(client.id);
      const isReady = client.connected !== false && client.approved !== false;
      button.className = `client ${isReady ? "completed" : "queued"}`;
      button.ariaPressed = client.id === this.chosen;
      setText(button.lastChild, describe(client));
    }
    setChildren(byId("clients"), [...this.#buttons.values()]);
  }

  #add(id) {
    const button = element("button", "", element("b", "dot", id), element("span", "faint"));
    button.title = "Show only this client's jobs";
    button.addEventListener("click", () => {
      this.chosen = this.chosen === id ? null : id;
      this.#onChoice();
    });
    return button;
  }
}

function describe({ kind, description, capabilities, connected, approved }) {
  return [
    description ?? kind,
    `${capabilities.clock} clock`,
    connected === false && "disconnected",
    approved === false && "not approved",
  ]
    .filter(Boolean)
    .join(" · ");
}
