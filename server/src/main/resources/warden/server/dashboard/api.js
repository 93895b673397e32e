// The token is kept for this tab alone. A cookie would go to every port of the machine.
const KEY = "token";

export class Unauthorized extends Error {}

/** The server's own refusal, as opposed to its silence. */
export class Refused extends Error {}

export const hasToken = () => sessionStorage.getItem(KEY) !== null;

export function signIn(linkOrToken) {
  sessionStorage.setItem(KEY, encodeURIComponent(linkOrToken.trim().split("#token=").at(-1)));
}

/** Takes the token out of the address bar, if it is there. */
export function signInFromAddress() {
  if (!location.hash.startsWith("#token=")) return;
  signIn(location.hash);
  history.replaceState(null, "", location.pathname);
}

export async function ask(name, query = {}, method = "GET") {
  const response = await fetch(`api/${name}?${new URLSearchParams(query)}`, {
    method,
    headers: { authorization: `Bearer ${sessionStorage.getItem(KEY)}` },
    signal: AbortSignal.timeout(10_000),
  });
  if (response.status === 401) throw new Unauthorized();
  const reply = await response.json();
  if (!response.ok) throw new Refused(reply.error.message ?? reply.error);
  return reply;
}

/** Joins the pages of a list, until it has at least `most` entries under `key`. */
export async function askForList(name, key, query, most = Infinity) {
  let page = await ask(name, query);
  const entries = page[key];
  while (page.nextOffset && entries.length < most) {
    page = await ask(name, { ...query, offset: page.nextOffset });
    entries.push(...page[key]);
  }
  return { ...page, [key]: entries.slice(0, most) };
}
