// A job's source: numbered, coloured, and with the lines where its threads wait marked.
import { byId, count, element, setText } from "./dom.js";

const MOST_LINES = 10_000;
const KEYWORDS =
  "and break continue do else elseif end false for function if in local nil not or repeat " +
  "return then true until while";

// An unclosed token runs to its end, so that no input makes the search start over.
const TOKEN = new RegExp(
  [
    /(?<comment>--\[(?<c>=*)\[[^]*?(?:\]\k<c>\]|$)|--.*)/.source,
    /(?<string>\[(?<s>=*)\[[^]*?(?:\]\k<s>\]|$)|(?<q>["'`])(?:\\[^]|(?!\k<q>).)*\k<q>?)/.source,
    /(?<number>\.?\b\d[\w.]*)/.source,
    `(?<keyword>\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b)`,
  ].join("|"),
  "g",
);

const REASONS = {
  sleep: "sleeping",
  signal: "waiting for a signal",
  child: "waiting for a child",
  yield: "yielded",
};

function* tokens(text) {
  let end = 0;
  for (const match of text.matchAll(TOKEN)) {
    yield ["", text.slice(end, match.index)];
    yield [["comment", "string", "number", "keyword"].find((it) => match.groups[it]), match[0]];
    end = match.index + match[0].length;
  }
  yield ["", text.slice(end)];
}

export class SourceView {
  #lines;
  #marked = new Set();
  #hasScrolled = false;

  /** Shows a reply of api/source, or else the job's `preview`. */
  constructor({ text, cut }, preview) {
    const lines = [[]];
    for (const [kind, token] of tokens((text ?? preview).trimEnd())) {
      token.split(/\r?\n/).forEach((part, i) => {
        if (i > 0) lines.push([]);
        if (part) lines.at(-1).push(kind ? element("span", kind, part) : part);
      });
    }
    this.#lines = lines.slice(0, MOST_LINES).map((parts) => {
      const code = element("span", "text");
      for (const part of parts) code.append(part);
      return element("div", "line", code, element("span", "note"));
    });
    byId("source").replaceChildren(...this.#lines);
    byId("source").scrollTop = 0;
    const isPart = text === undefined || cut || lines.length > MOST_LINES;
    setText(byId("source-note"), isPart ? "Only the start of the source is kept here." : "");
  }

  /** Marks the `waits` of get-job, and gives the descriptions of those that are on no line here. */
  mark(waits) {
    const notes = new Map();
    const elsewhere = [];
    for (const wait of waits) {
      const line = this.#lines[wait.line - 1];
      if (line) notes.set(line, [...(notes.get(line) ?? []), describe(wait)]);
      else elsewhere.push(describe(wait));
    }
    for (const line of new Set([...this.#marked, ...notes.keys()])) {
      line.classList.toggle("waiting", notes.has(line));
      setText(line.lastChild, notes.get(line)?.join("; ") ?? "");
    }
    this.#marked = new Set(notes.keys());
    const [first] = this.#marked;
    if (first && !this.#hasScrolled) {
      this.#hasScrolled = true;
      byId("source").scrollTop = first.offsetTop - byId("source").clientHeight / 2;
    }
    return elsewhere;
  }
}

function describe({ reason, detail, count: threads }) {
  const who = threads > 1 ? `${count(threads, "thread")} ` : "";
  return `${who}${REASONS[reason] ?? reason}${detail ? `: ${detail}` : ""}`;
}
