// Asks the server twice a second while the page is in view, and draws what it says.
import { Unauthorized, ask, askForList, hasToken, signIn, signInFromAddress } from "./api.js";
import { Clients } from "./clients.js";
import { byId, setText } from "./dom.js";
import { JobView } from "./job.js";
import { Timeline } from "./timeline.js";

const POLL_MS = 500;
const MOST_JOBS = 200;

let wake = () => {};
let isStale = false;
let serverId;

function refreshSoon() {
  isStale = true;
  wake();
}

const job = new JobView(refreshSoon);
const clients = new Clients(refreshSoon);
const timeline = new Timeline((entry) => {
  job.select(entry);
  refreshSoon();
}, refreshSoon);

async function refresh() {
  const server = await ask("server");
  // Another server has taken the port, and has none of these jobs.
  if ((serverId ??= server.id) !== server.id) return location.reload();
  setText(byId("version"), server.version);
  byId("read-only").hidden = !server.readOnly;
  clients.show((await askForList("list-clients", "clients", {})).clients);
  const query = { limit: MOST_JOBS, ...(clients.chosen && { client: clients.chosen }) };
  const list = await askForList("list-jobs", "jobs", query, MOST_JOBS);
  showBoard(true);
  timeline.show(list, Date.parse(server.now));
  document.title = list.liveTotal ? `(${list.liveTotal}) Luau Warden` : "Luau Warden";
  await job.refresh();
}

function showBoard(isSignedIn) {
  byId("board").hidden = !isSignedIn;
  byId("sign-in").hidden = isSignedIn;
}

function showLink(status, text) {
  byId("link").className = status;
  setText(byId("link"), text);
}

function askForToken() {
  showBoard(false);
  showLink("", "");
  setText(byId("command"), `./warden dashboard-link --port ${location.port}`);
  byId("wrong-token").hidden = !hasToken();
  byId("token").focus();
}

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  signIn(byId("token").value);
  event.target.reset();
  refreshSoon();
});
addEventListener("hashchange", refreshSoon);
document.addEventListener("visibilitychange", refreshSoon);

for (;;) {
  let polls = !document.hidden;
  isStale = false;
  signInFromAddress();
  try {
    await refresh();
    showLink("running", "Live");
  } catch (failure) {
    if (failure instanceof Unauthorized) {
      polls = false;
      askForToken();
    } else {
      showLink("failed", "The server does not answer. Retrying…");
    }
  }
  if (!isStale) {
    await new Promise((resolve) => {
      wake = resolve;
      if (polls) setTimeout(resolve, POLL_MS);
    });
  }
}
