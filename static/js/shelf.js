// What this browser keeps for a campaign from one page to the next: drafts, unsent intents, and rescued text.

const DAY = 24 * 3600 * 1000;
const campaign = location.pathname.match(/^\/c\/([\w-]+)\//)?.[1] ?? "";

// Storage may be full or forbidden. The open page then still has everything, and only a later one does not.
function trying(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

export function shelf(kind, days) {
  const prefix = `volant ${kind} ${campaign} `;
  const read = (name) => trying(() => JSON.parse(localStorage.getItem(name)));
  const names = (start) => (trying(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(start));
  for (const name of names(`volant ${kind} `)) {
    if (!(read(name)?.at > Date.now() - days * DAY)) localStorage.removeItem(name);
  }
  return {
    get: (key) => read(prefix + key),
    put: (key, thing) => trying(() => localStorage.setItem(prefix + key, JSON.stringify({ at: Date.now(), ...thing, key }))),
    drop: (key) => trying(() => localStorage.removeItem(prefix + key)),
    all: () => names(prefix).map(read).filter(Boolean).sort((one, other) => one.at - other.at),
  };
}

// crypto.randomUUID does not exist over plain HTTP.
export const newId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
