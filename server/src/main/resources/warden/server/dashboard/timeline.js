import { byId, count, duration, element, setChildren, setText, statusOf } from "./dom.js";

const SHORTEST_SPAN_MS = 1000;

/** The jobs, one to a row, as bars on a common axis of time. */
export class Timeline {
  #rows = new Map();
  #selected = null;
  #onSelect;

  constructor(onSelect, onSpanChange) {
    this.#onSelect = onSelect;
    byId("span").addEventListener("change", onSpanChange);
    byId("jobs").addEventListener("keydown", (event) => this.#navigate(event));
  }

  /** Draws a reply of list-jobs. */
  show({ jobs, total, liveTotal }, now) {
    const startOf = (job) => Date.parse(job.acceptedAt);
    const endOf = (job) => (job.settledAt ? Date.parse(job.settledAt) : now);
    const chosenSpan = byId("span").value * 1000;
    const shown = jobs.filter((job) => !chosenSpan || endOf(job) >= now - chosenSpan);
    const from = chosenSpan ? now - chosenSpan : Math.min(now, ...shown.map(startOf));
    const span = chosenSpan || Math.max(SHORTEST_SPAN_MS, ...shown.map((it) => endOf(it) - from));
    const percent = (time) => Math.min(100, Math.max(0, ((time - from) / span) * 100));

    this.#rows = new Map(shown.map((it) => [it.jobId, this.#rows.get(it.jobId) ?? this.#add(it)]));
    for (const job of shown) {
      const row = this.#rows.get(job.jobId);
      const [label, track, time] = row.children;
      const errors = job.childErrors ? ` · ${count(job.childErrors, "error")}` : "";
      row.className = `job ${statusOf(job)}`;
      setText(label.lastChild, `${statusOf(job)}${errors} · ${job.client}`);
      track.firstChild.style.left = `min(${percent(startOf(job))}%, 100% - 5px)`;
      track.firstChild.style.width = `${percent(endOf(job)) - percent(startOf(job))}%`;
      setText(time, duration(endOf(job) - startOf(job)));
    }
    setChildren(byId("jobs"), [...this.#rows.values()]);
    showTicks(shown.length ? [from, from + span / 2, from + span] : []);
    const part = shown.length < total ? `, ${shown.length} shown` : "";
    setText(byId("job-count"), `${liveTotal} live of ${total.toLocaleString("en")}${part}`);
    byId("no-jobs").hidden = total > 0;
    if (this.#selected === null && shown.length) this.#select(shown[0]);
    this.#markSelected();
  }

  #add(job) {
    // Assertions are recorded as JSON, which makes a poor title.
    const name = job.tool === "assert-state" ? job.tool : job.name;
    const title = name ? element("b", "dot", name) : element("code", "dot", job.code);
    const row = element(
      "div",
      "",
      element("div", "label", title, element("span", "faint")),
      element("div", "track", element("div", "extent")),
      element("span", "time faint"),
    );
    row.role = "option";
    row.title = `${job.jobId}, from ${job.tool}`;
    row.addEventListener("focus", () => this.#select(job));
    return row;
  }

  #select(job) {
    if (this.#selected === job.jobId) return;
    this.#selected = job.jobId;
    this.#markSelected();
    this.#onSelect(job);
  }

  /** The list is one stop for Tab. */
  #markSelected() {
    const stop = this.#rows.get(this.#selected) ?? byId("jobs").firstChild;
    for (const [id, row] of this.#rows) {
      row.ariaSelected = id === this.#selected;
      row.tabIndex = row === stop ? 0 : -1;
    }
  }

  #navigate(event) {
    const { target, currentTarget: list } = event;
    const next = {
      ArrowDown: target.nextSibling,
      ArrowUp: target.previousSibling,
      Home: list.firstChild,
      End: list.lastChild,
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    next?.focus();
  }
}

function showTicks(times) {
  const clock = (time) => new Date(time).toLocaleTimeString([], { hourCycle: "h23" });
  byId("ticks").replaceChildren(...times.map((time) => element("span", "", clock(time))));
}
