// The site's files by name. The build lists them in the page, each with its URL and size.
const release = JSON.parse(document.getElementById("release").textContent);
export const { version, files, languages } = release;

// An unlisted name is a file at the site's root, such as network.json.
export const urlOf = (name) => new URL(files[name]?.[0] ?? name, document.baseURI).href;

// Caches and locks are shared by a whole origin, which may hold several copies of the game.
export const scoped = (name) => `bigtwo ${name} ${urlOf("./")}`;

export class LoadFailure extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason; // "download" or "old-browser"
  }
}

export const failedDownload = (name) => (error) => {
  throw new LoadFailure("download", `${name}: ${error.message}`);
};

const failedImports = new Map();

// Browsers remember that an import failed, so each new attempt needs a new address.
export function importModule(name) {
  const attempt = failedImports.get(name) ?? 0;
  return import(urlOf(name) + (attempt ? `#${attempt}` : "")).catch((error) => {
    failedImports.set(name, attempt + 1);
    if (error instanceof SyntaxError) throw new LoadFailure("old-browser", error.message);
    return failedDownload(name)(error);
  });
}

const prefetched = new Map();

// Starts a download that the next `fetchFile` of this name will take over.
export function prefetch(name) {
  const response = request(name);
  prefetched.set(name, response);
  response.catch(() => prefetched.delete(name));
}

export function fetchFile(name) {
  const response = prefetched.get(name) ?? request(name);
  prefetched.delete(name);
  return response;
}

async function request(name) {
  const cache = name in files ? "default" : "no-cache"; // only listed files never change
  const response = await fetch(urlOf(name), { cache }).catch(failedDownload(name));
  if (!response.ok) throw new LoadFailure("download", `${name}: HTTP ${response.status}`);
  return response;
}

// A .pack is a gzipped zip of compiled Python. This gives the zip.
export async function fetchArchive(name, fetching = fetchFile(name)) {
  const zip = (await fetching).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(zip).arrayBuffer().catch(failedDownload(name)));
}
