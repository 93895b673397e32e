import { Refused, ask } from "./api.js";
import { byId, count, element, setText, statusOf } from "./dom.js";
import { SourceView } from "./source.js";

const MOST_OUTPUT_LINES = 5000;

/** The selected job: its source, result, output and receipt, and the button that cancels it. */
export class JobView {
  /** What is known of the selected job. A reply about an earlier selection is dropped. */
  #shown = null;
  #refreshSoon;

  constructor(refreshSoon) {
    this.#refreshSoon = refreshSoon;
    byId("cancel").addEventListener("click", () => this.#cancel());
    byId("more-result").addEventListener("click", () => this.#readOnInResult());
  }

  /** Takes an entry of list-jobs. */
  select(entry) {
    this.#shown = { entry, jobId: entry.jobId, cursor: 0, hiddenLines: 0 };
    // Until the next refresh, the page still shows another job.
    byId("cancel").ariaDisabled = true;
  }

  async refresh() {
    const shown = this.#shown;
    if (!shown || shown.isFinal) return;
    const { jobId, cursor } = shown;
    let job, source;
    try {
      source = shown.source ? null : await ask("source", { jobId });
      job = await ask("get-job", { jobId, cursor });
    } catch (failure) {
      if (!(failure instanceof Refused)) throw failure;
      return showProblem(failure);
    }
    if (shown !== this.#shown) return;
    if (source) this.#open(source);
    showHeading(job, shown.source.mark(job.waits ?? []));
    showReceipt(job.receipt ?? {});
    this.#showOutcome(job);
    this.#showOutput(job);
    shown.isFinal = !job.live && !job.unreadLines;
    // Only once it has ended: an endless flood would keep the browser and the server busy.
    if (job.unreadLines > 0 && !job.live) this.#refreshSoon();
  }

  #open(source) {
    const { entry } = this.#shown;
    byId("no-job").hidden = true;
    byId("job").hidden = false;
    byId("outcome").hidden = true;
    byId("output").replaceChildren();
    setText(byId("job-problem"), "");
    setText(byId("job-title"), entry.name ?? entry.jobId);
    this.#shown.source = new SourceView(source, entry.code);
  }

  #showOutcome(job) {
    if (job.valueType === undefined || !byId("outcome").hidden) return;
    const hasFailed = job.error !== undefined;
    byId("outcome").hidden = false;
    setText(byId("outcome-title"), hasFailed ? "Error" : `Result · ${job.valueType}`);
    byId("result").className = hasFailed ? "error" : "";
    byId("result").replaceChildren(
      element("span", ""),
      element("div", "faint", job.traceback ?? ""),
    );
    this.#appendResult(job);
  }

  #appendResult({ result, error, truncated, nextResultOffset }) {
    const ending = truncated && !nextResultOffset ? " …" : "";
    byId("result").firstChild.append(`${error ?? result ?? "nil"}${ending}`);
    byId("more-result").hidden = !nextResultOffset;
    this.#shown.resultOffset = nextResultOffset;
  }

  async #readOnInResult() {
    const shown = this.#shown;
    const { jobId, resultOffset } = shown;
    if (!resultOffset) return;
    const job = await ask("get-job", { jobId, resultOffset }).catch(showProblem);
    if (job && shown === this.#shown && shown.resultOffset === resultOffset) {
      this.#appendResult(job);
    }
  }

  #showOutput({ output = [], nextCursor, unreadLines, fromJournal }) {
    const shown = this.#shown;
    const box = byId("output");
    const wasAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 8;
    for (const { level, text, truncated } of output) {
      box.append(element("div", level, truncated ? `${text} …` : text));
    }
    for (let over = box.childElementCount - MOST_OUTPUT_LINES; over > 0; over--) {
      box.firstChild.remove();
      shown.hiddenLines++;
    }
    if (wasAtEnd) box.scrollTop = box.scrollHeight;
    shown.cursor = nextCursor ?? shown.cursor;
    const notes = [
      shown.hiddenLines && `Not shown: ${count(shown.hiddenLines, "earlier line")}.`,
      unreadLines && `Still to read: ${count(unreadLines, "line")}.`,
      fromJournal && "Only the journal has this job now, and it keeps no output.",
    ];
    setText(byId("output-note"), notes.filter(Boolean).join(" "));
  }

  async #cancel() {
    if (byId("cancel").ariaDisabled === "true") return;
    await ask("cancel-job", { jobId: this.#shown.jobId }, "POST").catch(showProblem);
    this.#refreshSoon();
  }
}

function showProblem(failure) {
  const text = failure instanceof Refused ? failure.message : "The server did not answer.";
  setText(byId("job-problem"), text);
}

function showHeading(job, otherWaits) {
  byId("job-state").className = `badge ${statusOf(job)}`;
  setText(byId("job-state"), statusOf(job));
  // A button that is really disabled would drop the keyboard's focus.
  byId("cancel").ariaDisabled = !job.live;
  const facts = [
    job.threads && count(job.threads, "thread"),
    job.connections && count(job.connections, "connection"),
    job.cpuMs !== undefined && `${job.cpuMs.toLocaleString("en")} ms of CPU`,
    job.childErrors && count(job.childErrors, "child error"),
    job.preempted && "set aside for running past its budget",
    job.cancelReason,
    ...otherWaits,
  ];
  setText(byId("job-facts"), facts.filter(Boolean).join(" · "));
}

function showReceipt(receipt) {
  const texts = Object.entries(receipt).flat().map(String);
  if (byId("receipt").textContent === texts.join("")) return;
  byId("receipt").replaceChildren(...texts.map((text, i) => element(i % 2 ? "dd" : "dt", "", text)));
}
